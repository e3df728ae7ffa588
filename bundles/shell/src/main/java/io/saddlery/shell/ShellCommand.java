package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.shell.CommandSyntax.Arity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;

final class ShellCommand extends AbstractCommand {
    private @Nullable Path script;

    ShellCommand() {
        super("shell", "Open the Felix shell, or run a script or piped lines in it.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "SCRIPT",
                Arity.AT_MOST_ONE,
                "A file of commands (default: standard input).",
                text -> script = syntax.resolvePath(text));
    }

    @Override
    CommandResult execute(CommandContext context) {
        ServiceReference<Console> console = context.bundleContext().getServiceReference(Console.class);
        if (console == null) {
            throw new BadInput("the shell is not installed in this container; start the feature 'console'");
        }
        List<String> options = new ArrayList<>(json ? List.of("--json") : List.of());
        if (threads != null) {
            options.add("--threads=" + threads);
        }
        return CommandResult.withoutOutput(context.bundleContext()
                .getService(console)
                .open(Optional.ofNullable(script), options, context.invocation()));
    }
}
