package io.saddlery.report;

import io.saddlery.api.Figure;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.Direction;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The runs that differ only in their seed: one row of a table.
 *
 * @param finished the runs that played every round or, if none did, those with the most rounds
 * @param plannedSeedCount the number of runs that the experiment has for this group
 * @param learnerIndex the index of its learner in the experiment's {@code learners}
 * @param showsMedian whether tables show the median and quartiles, and not the mean and its confidence interval
 * @param bestMetric the metric by which this is its learner's best setting, if it is
 */
public record RunGroup(
        String label,
        Map<String, Object> sweep,
        List<RunResult> runs,
        List<RunResult> finished,
        long plannedSeedCount,
        int learnerIndex,
        boolean showsMedian,
        Optional<String> bestMetric) {
    /** Groups some runs of a resolved experiment in order of appearance. */
    public static List<RunGroup> of(List<RunResult> runs, Map<String, Object> experiment) {
        Map<String, List<RunResult>> groups = new LinkedHashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (RunResult run : runs) {
            RunResult.Identity identity = run.identity();
            String key = Json.write(List.of(identity.label(), identity.parameters(), identity.sweep()));
            // A learner that is listed twice gives each seed twice, and those are not independent.
            int repeat = repeats.merge(key + identity.seed(), 1, Integer::sum);
            groups.computeIfAbsent(key + repeat, _ -> new ArrayList<>()).add(run);
        }
        List<RunGroup> summaries = new ArrayList<>();
        Map<String, Integer> groupCounts = new HashMap<>();
        for (List<RunResult> seeds : groups.values()) {
            RunResult.Identity first = seeds.getFirst().identity();
            // Results without a learner index list every learner, in order, at each point of the sweep.
            int position = groupCounts.merge(Json.write(first.sweep()), 1, Integer::sum) - 1;
            summaries.add(summarise(seeds, first.learnerIndex().orElse(position), experiment));
        }
        return experiment.get("best") instanceof String metric ? BestSettings.mark(summaries, metric) : summaries;
    }

    private static RunGroup summarise(List<RunResult> runs, int learnerIndex, Map<String, Object> experiment) {
        Object seedCount = experiment.getOrDefault("seeds", 1);
        List<RunResult> notFailed = runs.stream()
                .filter(run -> run.status() != RunResult.Status.FAILED)
                .toList();
        long maxRounds = notFailed.stream().mapToLong(RunResult::rounds).max().orElse(0);
        RunResult.Identity first = runs.getFirst().identity();
        return new RunGroup(
                first.label(),
                first.sweep(),
                runs,
                notFailed.stream().filter(run -> run.rounds() == maxRounds).toList(),
                Math.max(runs.size(), TreeValues.asLong(first.sweep().getOrDefault("seeds", seedCount))),
                learnerIndex,
                "median".equals(experiment.get("statistic")),
                Optional.empty());
    }

    RunGroup withBestMetric(String metric) {
        return new RunGroup(
                label, sweep, runs, finished, plannedSeedCount, learnerIndex, showsMedian, Optional.of(metric));
    }

    /** Returns every metric that some group has, in order. */
    public static List<String> listMetrics(List<RunGroup> groups) {
        return groups.stream()
                .flatMap(group -> group.finished.stream())
                .flatMap(run -> run.curves().keySet().stream())
                .distinct()
                .toList();
    }

    /** Returns every swept key that some group has, in order, beginning with those that all groups have. */
    public static List<String> listSweptKeys(List<RunGroup> groups) {
        return groups.stream()
                .flatMap(group -> group.sweep.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(key -> !isSweptInAll(groups, key)))
                .toList();
    }

    private static boolean isSweptInAll(List<RunGroup> groups, String key) {
        return groups.stream().allMatch(group -> group.sweep.containsKey(key));
    }

    /** Formats a swept key as a table's heading. Grids take a column each, so theirs omit the prefix "learners.". */
    public static String formatSweptHeading(List<RunGroup> groups, String key) {
        return isSweptInAll(groups, key) ? key : key.replace("learners.", "");
    }

    /** Formats a swept value as a table shows it. */
    public String formatSweptValue(String key) {
        Object value = sweep.getOrDefault(key, "");
        return value instanceof String text ? text : Json.write(value);
    }

    /** Returns whether the statistics cover fewer seeds than planned, because runs failed, stopped or are absent. */
    public boolean lacksSeeds() {
        return finished.size() < plannedSeedCount;
    }

    /** Formats the number of seeds that the statistics cover, such as "20" or "17 of 20". */
    public String formatSeedCount() {
        return finished.size() + (lacksSeeds() ? " of " + plannedSeedCount : "");
    }

    /** Formats one of its statistics as a table shows it. */
    public String formatStatistic(Statistic statistic) {
        return showsMedian ? statistic.formatMedian() : statistic.format();
    }

    /** Returns the learner's type, such as "ogda" or "ogd vs optimistic-hedge". */
    public String getLearner() {
        return runs.getFirst().identity().learner();
    }

    public Direction getDirection(String metric) {
        return listCurves(metric).stream().findFirst().map(Curve::direction).orElse(Direction.NONE);
    }

    public boolean isClairvoyant() {
        return runs.getFirst().identity().clairvoyant();
    }

    public long getRounds() {
        return finished.isEmpty() ? 0 : finished.getFirst().rounds();
    }

    /** Returns the mean wall time of a run. */
    public double computeMeanSeconds() {
        return runs.stream().mapToDouble(RunResult::seconds).average().orElseThrow();
    }

    /** Summarises the metric at the last round, over the finished runs. */
    public Optional<Statistic> computeStatistic(String metric) {
        List<Figure> figures = listCurves(metric).stream()
                .flatMap(curve -> curve.findFinalValue(getRounds()).stream())
                .toList();
        return figures.isEmpty() ? Optional.empty() : Optional.of(Statistic.of(figures));
    }

    /** Returns the mean of a theorem's bound on that metric, if one applies to every finished run. */
    public OptionalDouble computeMeanBound(String metric) {
        List<Curve> curves = listCurves(metric);
        return curves.stream()
                        .allMatch(curve -> curve.bound().isPresent()
                                && curve.findFinalValue(getRounds()).isPresent())
                ? curves.stream()
                        .mapToDouble(curve -> curve.bound().orElseThrow())
                        .average()
                : OptionalDouble.empty();
    }

    public List<Curve> listCurves(String metric) {
        return finished.stream()
                .flatMap(run -> Stream.ofNullable(run.curves().get(metric)))
                .toList();
    }
}
