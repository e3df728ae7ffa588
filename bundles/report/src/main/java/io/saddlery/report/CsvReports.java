package io.saddlery.report;

import io.saddlery.api.Figure;
import io.saddlery.api.ResultTable;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.engine.Answer;
import io.saddlery.engine.experiment.SweepKeys;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.Timeline;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Formats the CSV files of a results directory. */
final class CsvReports {
    private CsvReports() {}

    /** One row for each run, metric and checkpoint. */
    static AtomicFiles.Content formatSeries(List<RunGroup> groups) {
        return CsvOutput.of(csv -> writeSeries(groups, csv));
    }

    static void writeSeries(List<RunGroup> groups, CsvOutput csv) {
        List<String> swept = listSweptPaths(groups);
        csv.writeRow(
                "run",
                "learner",
                formatSweptHeaders(swept),
                "seed",
                "metric",
                "round",
                "value",
                "lower",
                "upper",
                "certified",
                "theorem-bound",
                "clairvoyant",
                "type",
                "learner-index",
                "best",
                "seconds",
                "gradient-calls");
        for (RunGroup group : groups) {
            List<Object> values = formatSweptCells(group, swept);
            for (RunResult run : group.runs()) {
                run.curves().forEach((metric, curve) -> {
                    for (int i = 0; i < curve.rounds().length; i++) {
                        Figure figure = curve.figures().get(i);
                        csv.writeRow(
                                run.identity().index(),
                                group.label(),
                                values,
                                run.identity().seed(),
                                metric,
                                curve.rounds()[i],
                                figure.value(),
                                figure.lower(),
                                figure.upper(),
                                figure.certified(),
                                curve.bounds().length == 0 ? "" : curve.bounds()[i],
                                group.isClairvoyant(),
                                formatLearnerCells(group),
                                formatCostCells(run.timeline(), curve.rounds()[i]));
                    }
                });
            }
        }
    }

    /** One row for each learner, point of the sweep and metric. */
    static AtomicFiles.Content formatSummary(List<RunGroup> groups) {
        return CsvOutput.of(csv -> writeSummary(groups, csv));
    }

    static void writeSummary(List<RunGroup> groups, CsvOutput csv) {
        List<String> swept = listSweptPaths(groups);
        List<String> metrics = RunGroup.listMetrics(groups);
        csv.writeRow(
                "learner",
                formatSweptHeaders(swept),
                "metric",
                "rounds",
                "seeds",
                "mean",
                "ci95",
                "certified",
                "theorem-bound",
                "clairvoyant",
                "planned-seeds",
                "median",
                "q1",
                "q3",
                "type",
                "learner-index",
                "best");
        for (RunGroup group : groups) {
            for (String metric : metrics) {
                OptionalDouble bound = group.computeMeanBound(metric);
                group.computeStatistic(metric)
                        .ifPresent(statistic -> csv.writeRow(
                                group.label(),
                                formatSweptCells(group, swept),
                                metric,
                                group.getRounds(),
                                statistic.count(),
                                statistic.mean(),
                                statistic.count() > 1 ? statistic.halfWidth() : "",
                                statistic.certified(),
                                bound.isPresent() ? bound.getAsDouble() : "",
                                group.isClairvoyant(),
                                group.plannedSeedCount(),
                                statistic.median(),
                                statistic.lowerQuartile(),
                                statistic.upperQuartile(),
                                formatLearnerCells(group)));
            }
        }
    }

    /** One row for each coordinate of each atom of each strategy. */
    static AtomicFiles.Content formatStrategies(List<RunResult> runs) {
        return CsvOutput.of(csv -> {
            writeStrategyHeader(csv, List.of("run", "learner", "seed", "strategy"));
            for (RunResult run : runs) {
                run.play().ifPresent(play -> {
                    Map<String, Both<Strategy>> strategies = new LinkedHashMap<>();
                    strategies.put("last", toPureStrategies(play.last()));
                    strategies.put("average", play.mixed().orElseGet(() -> toPureStrategies(play.average())));
                    play.saddle().ifPresent(saddle -> strategies.put("saddle", toPureStrategies(saddle)));
                    RunResult.Identity identity = run.identity();
                    strategies.forEach((name, pair) -> writeStrategyRows(
                            csv,
                            List.of(identity.index(), identity.label(), identity.seed(), name),
                            pair,
                            play.labels()));
                });
            }
        });
    }

    static AtomicFiles.Content formatStrategies(Answer answer) {
        return CsvOutput.of(csv -> {
            writeStrategyHeader(csv, List.of());
            writeStrategyRows(
                    csv,
                    List.of(),
                    new Both<>(answer.solution().x(), answer.solution().y()),
                    answer.labels());
        });
    }

    static AtomicFiles.Content formatTable(ResultTable table) {
        return CsvOutput.of(csv -> {
            csv.writeRow(table.columns());
            for (int row = 0; row < table.numbers().length; row++) {
                csv.writeRow(table.labels().get(row), table.numbers()[row]);
            }
        });
    }

    private static void writeStrategyHeader(CsvOutput csv, List<String> keyCells) {
        csv.writeRow(keyCells, "seat", "atom", "weight", "coordinate", "label", "value");
    }

    private static void writeStrategyRows(
            CsvOutput csv, List<Object> keyCells, Both<Strategy> pair, Both<List<String>> labels) {
        for (Seat seat : Seat.values()) {
            Strategy strategy = pair.get(seat);
            List<String> names = labels.get(seat);
            for (int atom = 0; atom < strategy.size(); atom++) {
                for (int i = 0; i < strategy.dimension(); i++) {
                    csv.writeRow(
                            keyCells,
                            seat,
                            atom + 1,
                            strategy.weight(atom),
                            i + 1,
                            i < names.size() ? names.get(i) : "",
                            strategy.atom(atom)[i]);
                }
            }
        }
    }

    private static Both<Strategy> toPureStrategies(Both<double[]> points) {
        return Both.of(seat -> Strategy.pure(points.get(seat)));
    }

    /** A swept {@code rounds} or {@code seed} would repeat a column's name. */
    private static List<String> formatSweptHeaders(List<String> keys) {
        return keys.stream()
                .map(key -> key.contains(".") ? key : "sweep." + key)
                .toList();
    }

    private static List<String> listSweptPaths(List<RunGroup> groups) {
        return RunGroup.listSweptKeys(groups).stream()
                .flatMap(key -> SweepKeys.splitPaths(key).stream())
                .distinct()
                .toList();
    }

    private static List<Object> formatSweptCells(RunGroup group, List<String> paths) {
        Map<String, Object> cells = new HashMap<>();
        group.sweep()
                .forEach((key, value) -> SweepKeys.splitPaths(key)
                        .forEach(path ->
                                cells.put(path, value instanceof Number ? value : group.formatSweptValue(key))));
        return paths.stream().map(path -> cells.getOrDefault(path, "")).toList();
    }

    private static List<Object> formatLearnerCells(RunGroup group) {
        return List.of(
                group.getLearner(), group.learnerIndex(), group.bestMetric().isPresent());
    }

    private static List<Object> formatCostCells(Timeline timeline, long round) {
        OptionalInt index = timeline.findIndex(round);
        return index.isEmpty()
                ? List.of("", "")
                : List.of(timeline.seconds()[index.getAsInt()], timeline.gradientCalls()[index.getAsInt()]);
    }
}
