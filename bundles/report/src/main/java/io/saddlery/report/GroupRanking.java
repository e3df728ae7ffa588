package io.saddlery.report;

import io.saddlery.engine.run.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Orders the groups by priority, for a page that cannot show or embed them all. */
final class GroupRanking {
    private GroupRanking() {}

    /**
     * Returns the groups' indices: first the best by each metric and the settings marked as best, then each learner's
     * best setting, then each learner's second best, and so on.
     */
    static List<Integer> rankIndices(List<RunGroup> groups, List<String> learnerIds) {
        List<Integer> indices = IntStream.range(0, groups.size()).boxed().toList();
        List<Integer> ranking = new ArrayList<>(indices);
        Set<Integer> winners = new HashSet<>();
        // Stable sorts in reverse order leave the first metric as the primary key.
        for (String metric : RunGroup.listMetrics(groups).reversed()) {
            double[] losses = groups.stream()
                    .mapToDouble(group -> computeLoss(group, metric))
                    .toArray();
            ranking.sort(Comparator.comparingDouble(index -> losses[index]));
            if (!Double.isNaN(losses[ranking.getFirst()])) {
                winners.add(ranking.getFirst());
            }
        }
        int[] tiers = new int[groups.size()];
        Map<String, Integer> settingCounts = new HashMap<>();
        for (int index : ranking) {
            int position = settingCounts.merge(learnerIds.get(index), 1, Integer::sum);
            boolean isMarked = groups.get(index).bestMetric().isPresent();
            tiers[index] = winners.contains(index) ? -1 : isMarked ? 0 : position;
        }
        ranking.sort(Comparator.comparingInt(index -> tiers[index]));
        return ranking;
    }

    /** Returns the mean or the median, as the group's tables show it. */
    static double getScore(RunGroup group, Statistic statistic) {
        return group.showsMedian() ? statistic.median() : statistic.mean();
    }

    /** Returns a value that is lower for a better group, or NaN, which sorts last. */
    private static double computeLoss(RunGroup group, String metric) {
        Direction direction = group.getDirection(metric);
        return group.computeStatistic(metric)
                .filter(_ -> direction != Direction.NONE && !group.lacksSeeds())
                .map(statistic -> (direction == Direction.LOWER ? 1 : -1) * getScore(group, statistic))
                .orElse(Double.NaN);
    }
}
