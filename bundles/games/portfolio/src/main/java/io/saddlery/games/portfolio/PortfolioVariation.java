package io.saddlery.games.portfolio;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.ExactVariation;

/**
 * Closed forms for the change from one day's relatives s to the next day's r. A ratio ⟨r, u⟩ / ⟨s, u⟩ of exposures is
 * a weighted mean of the rᵢ / sᵢ, so its extremes over x are at single assets, whatever y is.
 *
 * @param spread δ
 */
record PortfolioVariation(RelativesSource source, double spread) implements ExactVariation {
    @Override
    public double computeMaxPayoffChange(long round) {
        double[] earlier = source.getRelatives(round - 1);
        double[] later = source.getRelatives(round);
        return Math.log(Math.max(computeMaxRatio(earlier, later, 0), computeMaxRatio(later, earlier, 0)));
    }

    /**
     * y's part is the maximum over y of max (rᵢ / yᵢ) / max (sⱼ / yⱼ). For each i it is attained with yᵢ = 1 − δ and
     * the other coordinates at y's minimax strategy of the earlier day.
     */
    @Override
    public double computeMaxGapIncrease(long round) {
        double[] earlier = source.getRelatives(round - 1);
        double[] later = source.getRelatives(round);
        return Math.log(computeMaxRatio(earlier, later, 0))
                + Math.log(computeMaxRatio(later, earlier, (1 - spread) * computeMinimaxReturn(earlier)));
    }

    /** Returns the maximum of aᵢ / max(bᵢ, minDivisor). */
    static double computeMaxRatio(double[] a, double[] b, double minDivisor) {
        double maximum = 0;
        for (int i = 0; i < a.length; i++) {
            maximum = Math.max(maximum, a[i] / Math.max(b[i], minDivisor));
        }
        return maximum;
    }

    /** Returns the minimum over y of max sⱼ / yⱼ, by Newton's method on Σ max(1 − δ, sⱼ / level) = n. */
    private double computeMinimaxReturn(double[] relatives) {
        double level = Vectors.maxAbs(relatives) / (1 + spread);
        while (true) {
            double sum = 0;
            int count = 0;
            for (double relative : relatives) {
                if (relative > (1 - spread) * level) {
                    sum += relative;
                    count++;
                }
            }
            double next = sum / (count + (relatives.length - count) * spread);
            if (!(next > level)) {
                return level;
            }
            level = next;
        }
    }
}
