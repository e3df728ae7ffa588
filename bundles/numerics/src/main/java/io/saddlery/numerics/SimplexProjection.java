package io.saddlery.numerics;

import io.saddlery.api.domain.Projection;

/**
 * Projects onto the probability simplex by Michelot's method (1986), which raises a threshold and removes the
 * coordinates below it until none is removed.
 */
public final class SimplexProjection implements Projection {
    private final double[] candidates;

    public SimplexProjection(int dimension) {
        candidates = new double[dimension];
    }

    @Override
    public void project(double[] point) {
        double max = point[0];
        double sum = 0;
        for (double value : point) {
            sum += value;
            if (value > max) {
                max = value;
            }
        }
        // Relative to the maximum, the weights keep their precision however far the point is from the simplex.
        for (int i = 0; i < point.length; i++) {
            candidates[i] = point[i] - max;
        }
        double mean = sum / point.length;
        double threshold = findThreshold(Math.abs(max) < 2 ? Math.max(-1, mean - max - 1.0 / point.length - 1e-9) : -1);
        for (int i = 0; i < point.length; i++) {
            point[i] = Math.max(0, point[i] - max - threshold);
        }
    }

    private double findThreshold(double lowerBound) {
        double[] values = candidates;
        double threshold = lowerBound;
        int count = values.length;
        while (true) {
            int remaining = 0;
            for (int i = 0; i < count; i++) {
                double value = values[i];
                values[remaining] = value;
                // Uses the sign bit, because a branch would be mispredicted half the time.
                remaining += (int) (Double.doubleToRawLongBits(threshold - value) >>> 63);
            }
            double next = (Vectors.sum(values, remaining) - 1) / remaining;
            if (!(next > threshold)) {
                return next;
            }
            threshold = next;
            count = remaining;
        }
    }
}
