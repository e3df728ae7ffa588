package io.saddlery.numerics;

import io.saddlery.api.domain.Projection;

/** Projects onto a box with a fixed sum, by variable fixing (Bitran and Hax, 1981; Kiwiel, 2008). */
public final class BudgetProjection implements Projection {
    /** Each recentring gains about 15 digits, so this many cover the range of a double. */
    private static final int MAX_RECENTRINGS = 40;

    private final double[] lower;
    private final double[] upper;
    private final double sum;
    private final int from;
    private final int[] freeIndices;

    public BudgetProjection(double[] lower, double[] upper, double sum) {
        this(lower, upper, sum, 0, lower.length);
    }

    /** Projects the coordinates in [from, to), and leaves the others unchanged. */
    public BudgetProjection(double[] lower, double[] upper, double sum, int from, int to) {
        this.from = from;
        this.lower = lower;
        this.upper = upper;
        this.sum = sum;
        freeIndices = new int[to - from];
    }

    @Override
    public void project(double[] point) {
        int count = freeIndices.length;
        for (int i = 0; i < count; i++) {
            freeIndices[i] = from + i;
        }
        double budget = sum;
        double shift = 0;
        int recentrings = 0;
        while (count > 0) {
            double total = 0;
            for (int k = 0; k < count; k++) {
                total += point[freeIndices[k]];
            }
            shift = (total - budget) / count;
            double clippedSum = 0;
            double magnitude = 0;
            for (int k = 0; k < count; k++) {
                double value = clip(freeIndices[k], point[freeIndices[k]] - shift);
                clippedSum += value;
                magnitude += Math.abs(value);
            }
            if (!(Math.abs(clippedSum - budget) > 0)) {
                break;
            }
            // The shift can only move in one direction from here, so what is clipped on that side stays clipped.
            double[] bound = clippedSum > budget ? lower : upper;
            double side = Math.signum(clippedSum - budget);
            int remaining = 0;
            for (int k = 0; k < count; k++) {
                int i = freeIndices[k];
                if (side * (point[i] - shift - bound[i]) < 0) {
                    point[i] = bound[i];
                    budget -= bound[i];
                } else {
                    freeIndices[remaining++] = i;
                }
            }
            if (remaining == count) {
                if (Math.abs(shift) * count <= 16 * magnitude || recentrings++ == MAX_RECENTRINGS) {
                    break;
                }
                // A large shift has too few digits to meet the sum, so apply it and solve for the remainder.
                for (int k = 0; k < count; k++) {
                    point[freeIndices[k]] -= shift;
                }
            }
            count = remaining;
        }
        for (int k = 0; k < count; k++) {
            point[freeIndices[k]] = clip(freeIndices[k], point[freeIndices[k]] - shift);
        }
    }

    private double clip(int i, double value) {
        return Math.min(upper[i], Math.max(lower[i], value));
    }
}
