package io.saddlery.shell;

import io.saddlery.report.Comparison;
import io.saddlery.shell.CommandSyntax.Arity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class ReportCommand extends AbstractCommand {
    private final List<Path> directories = new ArrayList<>();
    private @Nullable Path out;

    ReportCommand() {
        super("report", "Compare saved results on one page, and join shards.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "DIR", Arity.AT_LEAST_ONE, "Results directories.", text -> directories.add(syntax.resolvePath(text)));
        syntax.addOption(
                "--out",
                "DIR",
                "Where to write (default: results/report-TIMESTAMP).",
                text -> out = syntax.resolvePath(text));
    }

    @Override
    CommandResult execute(CommandContext context) {
        Comparison comparison = Comparison.write(directories, Optional.ofNullable(out), context.getWorkingDirectory());
        return RunCommand.createTableResult(comparison.runs(), comparison.groups(), comparison.directory())
                .withExitCode(
                        ExitCodes.DONE,
                        comparison.notes().stream()
                                .map(note -> "warning: " + note)
                                .toList());
    }
}
