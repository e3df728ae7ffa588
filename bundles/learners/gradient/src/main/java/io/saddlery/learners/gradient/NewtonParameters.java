package io.saddlery.learners.gradient;

import java.util.Optional;

/**
 * A Newton learner's γ and ridge: as given, or else computed from the gradients so far, which is scale-invariant.
 *
 * @param alpha the game's constant of exp-concavity or low-rank monotonicity, or 0
 * @param lambda the game's strong convexity, or 0; if α is 0, λ/G² replaces it
 */
record NewtonParameters(Optional<Double> gamma, Optional<Double> epsilon, double alpha, double lambda) {
    private static final long MAX_INTERVAL_PER_COORDINATE = 32;

    /** Returns max{½ min(α, 1/(GD)), 1/(D √Σ‖F‖²)}; the second term keeps the regret O(√T) without curvature. */
    double computeGamma(GradientStatistics statistics) {
        if (gamma.isPresent()) {
            return gamma.get();
        }
        double maxNorm = statistics.getMaxNorm();
        double curvature = alpha > 0 ? alpha : lambda / (maxNorm * maxNorm);
        return Math.max(
                0.5 * Math.min(curvature, 1 / (maxNorm * statistics.getDiameter())),
                1 / (statistics.getDiameter() * statistics.getRootSumOfSquares()));
    }

    /**
     * Returns the ridge of A: ε if it is given, and otherwise n/(γD)² for blocks of n coordinates.
     *
     * <p>If neither γ nor ε is given and λ > 0, the ridge also has the term λt/γ, so that the step is taken in the norm
     * of γA + λtI; without it the regret grows as √T until t is about (nL₀/λD)². The factor n damps the first steps, so
     * it falls to 1 as that term takes over. It is 1 on an unbounded domain, where D starts too small.
     */
    double computeRidge(double currentGamma, double diameter, int blockSize, boolean bounded, long age) {
        if (epsilon.isPresent()) {
            return epsilon.get();
        }
        double inverseRidge = (currentGamma * diameter) * (currentGamma * diameter);
        if (gamma.isPresent() || lambda == 0) {
            return blockSize / inverseRidge;
        }
        double curvatureTerm = lambda * quantiseAge(age, blockSize) / currentGamma;
        double dominance = bounded ? Math.min(1, curvatureTerm * inverseRidge) : 1;
        return curvatureTerm + blockSize / (1 + (blockSize - 1) * dominance) / inverseRidge;
    }

    /**
     * Rounds the age to the midpoint of its interval. Intervals double in length up to a multiple of the block size
     * n: a factorisation, which costs n³, then adds O(n²) per round, and the rounding adds O(n ln T) to the regret.
     */
    private static double quantiseAge(long age, int blockSize) {
        long length = Long.highestOneBit(Math.min(age, MAX_INTERVAL_PER_COORDINATE * blockSize));
        return (double) (age - age % length) + (double) (length - 1) / 2;
    }
}
