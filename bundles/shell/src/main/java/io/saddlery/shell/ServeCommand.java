package io.saddlery.shell;

import io.saddlery.shell.serve.Server;
import java.io.File;
import java.util.Map;
import java.util.Objects;

/** The {@code serve} command, through which the Python package and other programs call the engine. */
final class ServeCommand extends AbstractCommand {
    ServeCommand() {
        super("serve", "Answer another program's requests, as lines of JSON on standard input and output.");
    }

    @Override
    CommandResult execute(CommandContext context) {
        Invocation io = context.invocation();
        // The bundle's data area is in the container's temporary directory, which is private and is deleted at exit.
        File directory = Objects.requireNonNull(context.bundleContext().getDataFile(""));
        new Server(io.out(), new RequestHandler(context))
                .serve(
                        io.in(),
                        Map.of("version", context.getVersion(), "directory", directory.getAbsolutePath()),
                        context.getHandle()::isCancelled);
        return CommandResult.withoutOutput(context.getHandle().isCancelled() ? ExitCodes.INTERRUPTED : ExitCodes.DONE);
    }
}
