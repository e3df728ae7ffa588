package io.saddlery.games.portfolio;

import io.saddlery.api.domain.LinearOracle;
import java.util.Arrays;

/**
 * Maximises Σ cᵢ / yᵢ over y's set, exactly. A term is convex if cᵢ > 0 and concave if cᵢ < 0. If at most half of the
 * cᵢ are negative, those yᵢ reach their upper bound and the maximum is at a vertex. Otherwise they share the available
 * sum in proportion to √−cᵢ, within the bounds. Not thread-safe.
 */
final class InverseSumMaximiser {
    private final double lower;
    private final double upper;
    private final LinearOracle linearOracle;
    private final int[] freeIndices;

    InverseSumMaximiser(PortfolioDomains domains) {
        lower = 1 - domains.spread();
        upper = 1 + domains.spread();
        linearOracle = domains.yCapabilities().require(LinearOracle.KEY);
        freeIndices = new int[domains.countAssets()];
    }

    /** Writes the maximiser to {@code y}. */
    void maximise(double[] coefficients, double[] y) {
        int count = 0;
        for (int i = 0; i < y.length; i++) {
            freeIndices[count] = i;
            count += coefficients[i] < 0 ? 1 : 0;
        }
        if (2 * count <= y.length || lower == upper) {
            linearOracle.minimise(coefficients, y);
            return;
        }
        Arrays.fill(y, lower);
        for (int k = 0; k < count; k++) {
            y[freeIndices[k]] = Math.sqrt(-coefficients[freeIndices[k]]);
        }
        scaleWithinBounds(y, count, y.length - (y.length - count) * lower);
    }

    /** Scales the free coordinates to a sum, by variable fixing (Bitran and Hax, 1981). */
    private void scaleWithinBounds(double[] y, int freeCount, double sum) {
        int count = freeCount;
        double budget = sum;
        while (count > 0) {
            double total = 0;
            for (int k = 0; k < count; k++) {
                total += y[freeIndices[k]];
            }
            double factor = budget / total;
            double clipped = 0;
            for (int k = 0; k < count; k++) {
                double value = factor * y[freeIndices[k]];
                y[freeIndices[k]] = value;
                clipped += value - Math.min(upper, Math.max(lower, value));
            }
            double bound = clipped > 0 ? upper : lower;
            int remaining = 0;
            for (int k = 0; k < count; k++) {
                int i = freeIndices[k];
                if (clipped > 0 ? y[i] > upper : y[i] < lower) {
                    y[i] = bound;
                    budget -= bound;
                } else {
                    freeIndices[remaining++] = i;
                }
            }
            count = remaining == count ? 0 : remaining;
        }
    }
}
