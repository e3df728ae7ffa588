package io.saddlery.games.learning;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The classifiers "feature above threshold" and their opposites, which are stumps 2k and 2k + 1 for threshold k. The
 * first threshold of all lies below every value, and gives the two constant votes. Sums over thresholds run along each
 * feature's bins, so a product with the matrix of margins costs as much as reading the examples.
 */
final class DecisionStumps {
    final LabelledExamples examples;
    private final double[][] thresholds;
    /** The index of each feature's first threshold, followed by the total threshold count. */
    private final int[] featureOffsets;
    /** For each feature and example, how many of the feature's thresholds lie below its value. */
    private final int[][] bins;

    DecisionStumps(LabelledExamples examples, int maxThresholds) {
        this.examples = examples;
        thresholds = new double[examples.dimension()][];
        bins = new int[thresholds.length][];
        featureOffsets = new int[thresholds.length + 1];
        featureOffsets[0] = 1;
        for (int j = 0; j < thresholds.length; j++) {
            double[] column = examples.copyColumn(j);
            double[] featureThresholds = selectThresholds(column, maxThresholds);
            thresholds[j] = featureThresholds;
            bins[j] = Arrays.stream(column)
                    .mapToInt(value -> Arrays.binarySearch(featureThresholds, value + 0.0))
                    .map(found -> found >= 0 ? found : -found - 1)
                    .toArray();
            featureOffsets[j + 1] = featureOffsets[j] + featureThresholds.length;
        }
    }

    /** At most {@code maxThresholds} midpoints between distinct values, evenly spaced by rank. */
    private static double[] selectThresholds(double[] column, int maxThresholds) {
        double[] values = Arrays.stream(column)
                .map(value -> value + 0.0)
                .sorted()
                .distinct()
                .toArray();
        int count = Math.min(maxThresholds, values.length - 1);
        return IntStream.rangeClosed(1, count)
                .map(k -> (int) ((long) k * values.length / (count + 1)))
                .mapToDouble(i -> Math.min(values[i - 1] / 2 + values[i] / 2, Math.nextDown(values[i])))
                .toArray();
    }

    int getCount() {
        return 2 * featureOffsets[thresholds.length];
    }

    /** Writes each example's label times the weighted vote on it. {@code scratch} needs an entry for each bin of a feature. */
    void computeMargins(double[] votes, double[] scratch, double[] out) {
        Arrays.fill(out, votes[0] - votes[1]);
        for (int j = 0; j < bins.length; j++) {
            int count = thresholds[j].length;
            scratch[0] = 0;
            for (int k = 0; k < count; k++) {
                scratch[k + 1] =
                        scratch[k] + votes[2 * (featureOffsets[j] + k)] - votes[2 * (featureOffsets[j] + k) + 1];
            }
            for (int i = 0; i < out.length; i++) {
                out[i] += 2 * scratch[bins[j][i]] - scratch[count];
            }
        }
        for (int i = 0; i < out.length; i++) {
            out[i] *= examples.labels()[i];
        }
    }

    /** Writes each stump's edge: the weight of the examples that it classifies correctly minus that of the rest. */
    void computeEdges(double[] weights, double[] scratch, double[] out) {
        double[] labels = examples.labels();
        out[0] = Vectors.dot(weights, labels);
        out[1] = -out[0];
        for (int j = 0; j < bins.length; j++) {
            Arrays.fill(scratch, 0, thresholds[j].length + 1, 0);
            for (int i = 0; i < labels.length; i++) {
                scratch[bins[j][i]] += weights[i] * labels[i];
            }
            double edge = out[0];
            for (int k = 0; k < thresholds[j].length; k++) {
                edge -= 2 * scratch[k];
                out[2 * (featureOffsets[j] + k)] = edge;
                out[2 * (featureOffsets[j] + k) + 1] = -edge;
            }
        }
    }

    /** One example's margin under every stump. */
    double[] computeMarginRow(int example) {
        double[] row = new double[getCount()];
        double label = examples.labels()[example];
        row[0] = label;
        row[1] = -label;
        for (int j = 0; j < bins.length; j++) {
            for (int k = 0; k < thresholds[j].length; k++) {
                row[2 * (featureOffsets[j] + k)] = k < bins[j][example] ? label : -label;
                row[2 * (featureOffsets[j] + k) + 1] = -row[2 * (featureOffsets[j] + k)];
            }
        }
        return row;
    }

    /** The stumps with nonzero weight, in descending order. Each predicts its class above its threshold. */
    List<Map<String, Object>> describeVotes(double[] votes) {
        return IntStream.range(0, getCount() / 2)
                .filter(k -> votes[2 * k] != votes[2 * k + 1])
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -Math.abs(votes[2 * k] - votes[2 * k + 1])))
                .map(k -> describeVotes(k, votes[2 * k] - votes[2 * k + 1]))
                .toList();
    }

    private Map<String, Object> describeVotes(int threshold, double vote) {
        Map<String, Object> stump = new LinkedHashMap<>();
        for (int j = 0; j < thresholds.length; j++) {
            if (featureOffsets[j] <= threshold && threshold < featureOffsets[j + 1]) {
                stump.put("feature", examples.features().get(j));
                stump.put("above", thresholds[j][threshold - featureOffsets[j]]);
            }
        }
        stump.put("class", examples.classes().get(vote > 0 ? 1 : 0));
        stump.put("weight", Math.abs(vote));
        return stump;
    }
}
