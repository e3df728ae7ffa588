package io.saddlery.shell;

import io.saddlery.engine.Session;
import io.saddlery.report.StreamState;
import io.saddlery.shell.CommandSyntax.Arity;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class StreamCommand extends AbstractCommand {
    private Path file = Path.of("");
    private @Nullable Path state;
    private final List<String> settings = new ArrayList<>();

    StreamCommand() {
        super("stream", "Play a learner live, against rounds that arrive as lines of JSON.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "FILE", Arity.ONE, "An experiment with one learner.", text -> file = syntax.resolvePath(text));
        syntax.addOption(
                "--state",
                "FILE",
                "Keep the state here, and continue from it.",
                text -> state = syntax.resolvePath(text));
        syntax.addOption("--set", "PATH=VALUE", "Change one value; may be repeated.", settings::add);
    }

    @Override
    CommandResult execute(CommandContext context) {
        Invocation io = context.invocation();
        context.inputs().reserveStandardInput("the rounds");
        Session session =
                context.engine().session(context.inputs().readExperiment(file).with(settings));
        io.err()
                .print(Notes.formatNotes(session.notes())
                        + TextLayout.formatLines("", Notes.listWarnings(session.notes())));
        Optional<Integer> code = context.getHandle().callUnlessCancelled(() -> {
            StreamState.serve(
                    session,
                    new InputStreamReader(io.in(), StandardCharsets.UTF_8),
                    new OutputStreamWriter(io.out(), StandardCharsets.UTF_8),
                    Optional.ofNullable(state));
            return ExitCodes.DONE;
        });
        return CommandResult.withoutOutput(code.orElse(ExitCodes.INTERRUPTED));
    }
}
