package io.saddlery.report;

import io.saddlery.api.ResultTable;
import io.saddlery.engine.Provenance;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.engine.text.Yaml;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The results of one experiment.
 *
 * @param plannedRunCount the number of runs that the experiment has
 * @param runs the runs that have a result, in order
 */
public record SavedResults(Provenance provenance, int plannedRunCount, List<RunResult> runs) {
    /** Opens a directory that {@code run} wrote, even one whose run was killed. */
    public static SavedResults open(Path directory) {
        return SavedFiles.read(
                directory.resolve(OutputDirectories.SUMMARY), in -> of(SavedFormat.read(in, "run"), directory));
    }

    static SavedResults of(Map<String, Object> summary, Path directory) {
        List<RunResult> runs = OutputDirectories.listFiles(directory.resolve(OutputDirectories.RUNS)).stream()
                .filter(file -> file.toString().endsWith(".result.json"))
                .map(file -> SavedFiles.read(file, RunResultCodec::read))
                .sorted(Comparator.comparingInt(run -> run.identity().index()))
                .toList();
        return new SavedResults(Provenance.fromData(summary), (int) TreeValues.asLong(summary.get("planned")), runs);
    }

    List<RunGroup> groupRuns() {
        return RunGroup.of(runs, provenance.experiment());
    }

    /** Returns whether the other is this same experiment with the same code, such as another shard of it. */
    boolean canJoin(SavedResults other) {
        return provenance.findChangeSince(other.provenance).isEmpty()
                && provenance.learnerGrids() == other.provenance.learnerGrids()
                && provenance.bundles().equals(other.provenance.bundles());
    }

    /** Returns the runs of both; of two attempts at one run, the one with more rounds. */
    SavedResults join(SavedResults other) {
        Map<Integer, RunResult> joined = new TreeMap<>();
        Stream.concat(runs.stream(), other.runs.stream())
                .forEach(run -> joined.merge(run.identity().index(), run, (a, b) -> b.rounds() > a.rounds() ? b : a));
        return new SavedResults(provenance, plannedRunCount, List.copyOf(joined.values()));
    }

    /** Returns the content of {@code summary.json}. */
    Map<String, Object> buildSummary() {
        Map<String, Object> summary = SavedFormat.createHeader("run");
        summary.put(
                "complete",
                runs.size() == plannedRunCount && runs.stream().allMatch(run -> run.status() == RunResult.Status.DONE));
        summary.put("planned", plannedRunCount);
        summary.putAll(provenance.toData());
        summary.putAll(RunResultCodec.encodeSummary(runs, groupRuns()));
        return summary;
    }

    /** Writes the files that depend on all runs. The summary is last, because it marks the results as complete. */
    void writeOverview(Path directory, Map<Path, ResultTable> cachedTables) {
        AtomicFiles.write(directory.resolve("experiment.yaml"), Yaml.write(provenance.experiment()));
        AtomicFiles.write(directory.resolve("strategies.csv"), CsvReports.formatStrategies(runs));
        writeComparison(
                directory,
                List.of(new PageSource(provenance.name(), this, List.of(directory), cachedTables)),
                List.of());
        AtomicFiles.writeJson(directory.resolve(OutputDirectories.SUMMARY), buildSummary(), true);
    }

    /** Writes the tables and the page, for one experiment or several. */
    static void writeComparison(Path directory, List<PageSource> experiments, List<Map<String, Object>> answers) {
        List<RunGroup> groups = experiments.stream()
                .flatMap(source -> source.results().groupRuns().stream())
                .toList();
        if (!experiments.isEmpty()) {
            AtomicFiles.write(directory.resolve("series.csv"), CsvReports.formatSeries(groups));
            AtomicFiles.write(directory.resolve("summary.csv"), CsvReports.formatSummary(groups));
            AtomicFiles.write(directory.resolve("summary.tex"), LatexTable.format(groups));
        }
        AtomicFiles.write(directory.resolve("report.html"), HtmlReport.of(experiments, answers));
    }
}
