package io.saddlery.report;

import io.saddlery.engine.experiment.SweepKeys;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Selects each learner's best setting, separately for each combination of the swept values that are not a learner's. */
final class BestSettings {
    private BestSettings() {}

    /** Returns the groups, with the best ones by {@code metric} marked. Of equal settings, the first is marked. */
    static List<RunGroup> mark(List<RunGroup> groups, String metric) {
        Map<String, RunGroup> bestByProblem = new HashMap<>();
        groups.stream()
                .filter(group -> isEligible(group, metric))
                .forEach(group -> bestByProblem.merge(
                        buildProblemKey(group),
                        group,
                        (best, other) -> best.getDirection(metric)
                                        .isBetter(computeScore(other, metric), computeScore(best, metric))
                                ? other
                                : best));
        Set<RunGroup> selected = Collections.newSetFromMap(new IdentityHashMap<>());
        selected.addAll(bestByProblem.values());
        return groups.stream()
                .map(group -> selected.contains(group) ? group.withBestMetric(metric) : group)
                .toList();
    }

    /** A setting must finish with every seed, or one that often diverges would be ranked by its surviving runs. */
    private static boolean isEligible(RunGroup group, String metric) {
        return !group.lacksSeeds()
                && group.runs().stream().allMatch(run -> run.status() == RunResult.Status.DONE)
                && !Double.isNaN(computeScore(group, metric));
    }

    private static double computeScore(RunGroup group, String metric) {
        return group.computeStatistic(metric)
                .map(statistic -> group.showsMedian() ? statistic.median() : statistic.mean())
                .orElse(Double.NaN);
    }

    private static String buildProblemKey(RunGroup group) {
        Map<String, Object> conditions = new TreeMap<>(group.sweep());
        conditions.keySet().removeIf(SweepKeys::isLearnerKey);
        return Json.write(List.of(group.learnerIndex(), group.getLearner(), conditions));
    }
}
