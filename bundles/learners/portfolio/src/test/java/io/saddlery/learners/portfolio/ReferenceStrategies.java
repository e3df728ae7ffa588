package io.saddlery.learners.portfolio;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Direct transcriptions of the strategies' definitions. Each returns the weights to hold after the last row. */
final class ReferenceStrategies {
    private ReferenceStrategies() {}

    static double[] createEqualWeights(int assetCount) {
        return DoubleStream.generate(() -> 1.0 / assetCount).limit(assetCount).toArray();
    }

    static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    private static double computeMean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    private static double[] centre(double[] values) {
        double mean = computeMean(values);
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    /** Returns NaN if either argument is constant. */
    static double correlate(double[] first, double[] second) {
        double[] a = centre(first);
        double[] b = centre(second);
        return Math.min(dot(a, a), dot(b, b)) < 1e-28 ? Double.NaN : dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    }

    /** Projects by bisection on the threshold. */
    private static double[] stepAndProject(double[] weights, double[] signal, double shortfall) {
        double[] direction = centre(signal);
        double squaredNorm = dot(direction, direction);
        if (shortfall <= 0 || squaredNorm < 1e-28) {
            return weights;
        }
        double[] point = new double[weights.length];
        Arrays.setAll(point, i -> weights[i] + shortfall * direction[i] / squaredNorm);
        double upper = Arrays.stream(point).max().orElseThrow();
        double lower = upper - 1;
        double[] projected = new double[point.length];
        for (int step = 0; step < 60; step++) {
            double threshold = (lower + upper) / 2;
            Arrays.setAll(projected, i -> Math.max(0, point[i] - threshold));
            if (Arrays.stream(projected).sum() > 1) {
                lower = threshold;
            } else {
                upper = threshold;
            }
        }
        return projected;
    }

    static double[] playPamr(double[][] relatives, double epsilon) {
        double[] weights = createEqualWeights(relatives[0].length);
        for (double[] row : relatives) {
            weights = stepAndProject(weights, Arrays.stream(row).map(r -> -r).toArray(), dot(weights, row) - epsilon);
        }
        return weights;
    }

    static double[] playOlmar(double[][] relatives, int window, double epsilon) {
        double[] weights = createEqualWeights(relatives[0].length);
        double[][] prices = new double[weights.length][relatives.length + 1];
        for (int t = 1; t <= relatives.length; t++) {
            double[] signal = new double[weights.length];
            for (int i = 0; i < signal.length; i++) {
                prices[i][0] = 1;
                prices[i][t] = prices[i][t - 1] * relatives[t - 1][i];
                signal[i] =
                        computeMean(Arrays.copyOfRange(prices[i], Math.max(0, t + 1 - window), t + 1)) / prices[i][t];
            }
            weights = stepAndProject(weights, signal, epsilon - dot(weights, signal));
        }
        return weights;
    }

    /** Integrates over the simplex of three assets by the midpoint rule, with b = (u, (1 − u) v, (1 − u)(1 − v)). */
    static double[] playUniversal(double[][] relatives) {
        int cellCount = 100;
        double[] sums = new double[3];
        for (int row = 0; row < cellCount; row++) {
            for (int column = 0; column < cellCount; column++) {
                double u = (row + 0.5) / cellCount;
                double v = (column + 0.5) / cellCount;
                double[] b = {u, (1 - u) * v, (1 - u) * (1 - v)};
                double mass = 1 - u;
                for (double[] r : relatives) {
                    mass *= b[0] * r[0] + b[1] * r[1] + b[2] * r[2];
                }
                for (int i = 0; i < 3; i++) {
                    sums[i] += mass * b[i];
                }
            }
        }
        return normalise(sums);
    }

    private static double[] normalise(double[] values) {
        double total = Arrays.stream(values).sum();
        return Arrays.stream(values).map(value -> value / total).toArray();
    }

    static double[] playAnticor(double[][] relatives, int minWindow, int maxWindow) {
        double[] mixture = new double[relatives[0].length];
        for (int window = minWindow; window <= maxWindow; window++) {
            double[] weights = createEqualWeights(mixture.length);
            double wealth = 1;
            for (int t = 1; t <= relatives.length; t++) {
                wealth *= dot(weights, relatives[t - 1]);
                weights = t < 2 * window ? weights : transferWeights(relatives, t, window, weights);
            }
            for (int i = 0; i < mixture.length; i++) {
                mixture[i] += wealth * weights[i];
            }
        }
        return normalise(mixture);
    }

    private static double[] transferWeights(double[][] relatives, int end, int window, double[] weights) {
        int n = weights.length;
        double[][] earlier = new double[n][];
        double[][] latest = new double[n][];
        Arrays.setAll(
                earlier,
                i -> Arrays.stream(relatives, end - 2 * window, end - window)
                        .mapToDouble(r -> Math.log(r[i]))
                        .toArray());
        Arrays.setAll(
                latest,
                i -> Arrays.stream(relatives, end - window, end)
                        .mapToDouble(r -> Math.log(r[i]))
                        .toArray());
        double[] penalties = new double[n];
        Arrays.setAll(penalties, i -> correlate(earlier[i], latest[i]) < 0 ? -correlate(earlier[i], latest[i]) : 0);
        double[] next = weights.clone();
        for (int i = 0; i < n; i++) {
            double[] claims = new double[n];
            for (int j = 0; j < n; j++) {
                double correlation = correlate(earlier[i], latest[j]);
                if (correlation > 1e-12 && computeMean(latest[i]) >= computeMean(latest[j]) - 1e-15) {
                    claims[j] = correlation + penalties[i] + penalties[j];
                }
            }
            double total = Arrays.stream(claims).sum();
            for (int j = 0; total > 0 && j < n; j++) {
                next[i] -= weights[i] * claims[j] / total;
                next[j] += weights[i] * claims[j] / total;
            }
        }
        return next;
    }

    /** Returns the rows that follow a window whose correlation with the last one is at least {@code rho}. */
    static List<double[]> findCornMatches(double[][] relatives, int window, double rho) {
        double[] latest = flattenRows(relatives, relatives.length - window, relatives.length);
        return IntStream.range(window, relatives.length)
                .filter(t -> correlate(flattenRows(relatives, t - window, t), latest) >= rho)
                .mapToObj(t -> relatives[t])
                .toList();
    }

    private static double[] flattenRows(double[][] rows, int from, int to) {
        return Arrays.stream(rows, from, to).flatMapToDouble(Arrays::stream).toArray();
    }
}
