package io.saddlery.acceptance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.report.ResultsFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs experiments into results folders, as the {@code run} command does. */
final class ExperimentRunner {
    private ExperimentRunner() {}

    static Plan plan(Path directory, String yaml) {
        return plan(directory, yaml, 0);
    }

    /** The experiment may name the metric {@code ctrl-c}, which cancels it when its first run reaches that round. */
    static Plan plan(Path directory, String yaml, long interruptAt) {
        Control control = new Control();
        return Saddlery.onClasspath()
                .with(new CtrlC(control, interruptAt))
                .plan(Experiment.parse(yaml, directory), control);
    }

    static List<RunResult> run(Plan plan, List<RunSpec> runs, Path out, boolean resume) {
        try (ResultsFolder directory = ResultsFolder.open(plan, Optional.of(out), resume)) {
            List<RunResult> results = plan.execute(runs, directory);
            directory.finish(results);
            return results;
        }
    }

    static List<RunResult> run(Plan plan, Path out, boolean resume) {
        return run(plan, plan.runs(), out, resume);
    }

    /** Returns the rows of every CSV file of a directory, which hold all its numbers, without the timings. */
    static Map<String, String> readCsvFiles(Path directory) throws IOException {
        Map<String, String> rowsByFile = new TreeMap<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".csv")).toList()) {
                rowsByFile.put(
                        file.getFileName().toString(),
                        CsvFiles.readRows(file).stream()
                                .map(row -> {
                                    Map<String, String> cells = new TreeMap<>(row);
                                    cells.remove("seconds");
                                    return cells;
                                })
                                .toList()
                                .toString());
            }
        }
        return rowsByFile;
    }

    private record CtrlC(Control control, long round) implements MetricFactory<Descriptor.None>, Observer {
        @Override
        public Descriptor<Descriptor.None> descriptor() {
            return Descriptor.of("ctrl-c", "Cancels the experiment.");
        }

        @Override
        public Metric create(Descriptor.None none, MetricContext context) {
            context.tally(CtrlC.class, () -> this);
            return rounds -> Figure.exact(0);
        }

        @Override
        public void observe(long played, Strategy x, Strategy y) {
            if (played == round) {
                control.cancel();
            }
        }

        @Override
        public void persist(State state) {}
    }
}
