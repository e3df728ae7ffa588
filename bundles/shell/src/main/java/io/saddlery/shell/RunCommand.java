package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.Plan;
import io.saddlery.engine.ResultStore;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.report.ResultsFolder;
import io.saddlery.report.RunGroup;
import io.saddlery.report.RunResultCodec;
import io.saddlery.report.SavedResults;
import io.saddlery.shell.CommandSyntax.Arity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class RunCommand extends AbstractCommand {
    private static final int MAX_ERROR_MESSAGES = 10;

    Path file = Path.of("");
    final List<String> settings = new ArrayList<>();

    @Nullable
    Path out;

    boolean resume;
    private @Nullable String shard;

    RunCommand() {
        super("run", "Play an experiment, print a table and save the results.");
    }

    @Override
    void declareArguments(CommandSyntax syntax) {
        syntax.addOperand(
                "FILE",
                Arity.ONE,
                "The experiment, in YAML or JSON; - is standard input.",
                text -> file = syntax.resolvePath(text));
        syntax.addOption(
                "--set", "PATH=VALUE", "Change one value, as in game.fee=0.001; may be repeated.", settings::add);
        syntax.addOption(
                "--out",
                "DIR",
                "The output directory (default: results/NAME-TIMESTAMP).",
                text -> out = syntax.resolvePath(text));
        syntax.addFlag("--resume", "Continue what --out holds.", value -> resume = value);
        syntax.addOption(
                "--shard",
                "I/N",
                "Play only the I-th of N shards of the runs; 'report' joins them.",
                text -> shard = text);
    }

    @Override
    CommandResult execute(CommandContext context) {
        Plan plan = createPlan(context.inputs().readExperiment(file), context);
        try (ResultsFolder directory =
                ResultsFolder.open(plan, Optional.ofNullable(out), resume, context.getWorkingDirectory())) {
            List<RunSpec> requested = selectRuns(plan);
            List<RunResult> runs = play(plan, requested, directory, context);
            directory.finish(runs);
            return createResult(runs, directory.groupRuns(runs), runs.size() < requested.size(), directory.path());
        }
    }

    /** Returns the results with their tables whole, and saves them only if {@code --out} is given. */
    SavedResults playInMemory(Experiment experiment, CommandContext context) {
        Plan plan = createPlan(experiment, context);
        if (out == null && !resume) {
            return new SavedResults(
                    plan.provenance(), plan.runs().size(), play(plan, selectRuns(plan), ResultStore.NONE, context));
        }
        try (ResultsFolder directory = ResultsFolder.open(plan, Optional.ofNullable(out), resume)) {
            List<RunResult> runs = play(plan, selectRuns(plan), directory, context);
            directory.finish(runs);
            return directory.readWholeTables(runs);
        }
    }

    private Plan createPlan(Experiment experiment, CommandContext context) {
        Plan plan = context.engine()
                .plan(experiment.with(settings), context.getHandle().createControl());
        // Rejects a bad --shard before the directory is created. Opening the directory can renumber the runs.
        selectRuns(plan);
        return plan;
    }

    private static List<RunResult> play(Plan plan, List<RunSpec> requested, ResultStore store, CommandContext context) {
        context.getHandle().setStatus(new ProgressBar(plan.control()));
        return plan.execute(requested, context.getExecutor(), store);
    }

    private List<RunSpec> selectRuns(Plan plan) {
        if (shard == null) {
            return plan.runs();
        }
        if (!shard.matches("\\d{1,9}/\\d{1,9}")) {
            throw new BadInput("--shard takes I/N, such as 3/10, not " + NameSuggester.quote(shard));
        }
        String[] parts = shard.split("/", -1);
        return plan.selectShard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    private static CommandResult createResult(
            List<RunResult> runs, List<RunGroup> groups, boolean someNeverStarted, Path directory) {
        Set<String> reasons = new LinkedHashSet<>();
        boolean interrupted = someNeverStarted;
        for (RunResult run : runs) {
            interrupted |= run.status() == RunResult.Status.INTERRUPTED;
            if (run.status() != RunResult.Status.DONE) {
                reasons.add((run.status() == RunResult.Status.FAILED ? "error: " : "") + run.reason());
            }
        }
        List<String> errorMessages =
                new ArrayList<>(List.copyOf(reasons).subList(0, Math.min(reasons.size(), MAX_ERROR_MESSAGES)));
        if (reasons.size() > MAX_ERROR_MESSAGES) {
            errorMessages.add("and " + (reasons.size() - MAX_ERROR_MESSAGES) + " more, which summary.json lists");
        }
        if (interrupted) {
            errorMessages.add("to continue, run it again with --out " + directory + " --resume");
        }
        int code = interrupted ? ExitCodes.INTERRUPTED : reasons.isEmpty() ? ExitCodes.DONE : ExitCodes.FAILED;
        return createTableResult(runs, groups, directory).withExitCode(code, errorMessages);
    }

    static CommandResult createTableResult(List<RunResult> runs, List<RunGroup> groups, Path directory) {
        return CommandResult.of(
                        () -> {
                            Map<String, Object> data = RunResultCodec.encodeSummary(runs, groups);
                            data.put("results", directory.toString());
                            return data;
                        },
                        () -> RunTable.format(groups) + "saved: " + directory.resolve("report.html") + "\n")
                .withExitCode(
                        ExitCodes.DONE,
                        Notes.listWarnings(runs.stream()
                                .flatMap(run -> run.notes().stream())
                                .toList()));
    }
}
