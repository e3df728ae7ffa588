package io.saddlery.numerics.perturbation;

import java.util.Arrays;

/**
 * The sampler for Gaussian noise. The rate h = φ/Φ is log-concave, so any tangent to ln h is an upper bound. The choice
 * of tangent affects only the number of rejected proposals.
 */
final class GaussianArgmaxSampler extends ArgmaxSampler {
    private static final int BINS = 24;
    private static final double BIN_WIDTH = 0.5;

    private final int[] histogram = new int[BINS + 1];
    private double slope;
    private double intercept;

    GaussianArgmaxSampler(int dimension) {
        super(dimension);
    }

    /** Chooses the tangent near the level that one vertex is expected to exceed, where the maximum is likely to be. */
    @Override
    double chooseSlope() {
        Arrays.fill(histogram, 0);
        for (double lag : lags) {
            histogram[Math.min(BINS, (int) (lag / BIN_WIDTH + 0.5))]++;
        }
        double tangentPoint = 3;
        for (double step = 1.5; step > 0.1; step /= 2) {
            double rate = Math.exp(NormalReversedHazard.interpolateLog(tangentPoint));
            tangentPoint += estimateTotalWeight(rate + tangentPoint) * rate > rate + tangentPoint ? step : -step;
        }
        double logRate = NormalReversedHazard.computeLog(tangentPoint);
        slope = Math.exp(logRate) + tangentPoint;
        intercept = logRate + slope * tangentPoint;
        return slope;
    }

    private double estimateTotalWeight(double trialSlope) {
        double ratio = Math.exp(-trialSlope * BIN_WIDTH);
        double sum = 0;
        for (int bin = BINS; bin >= 0; bin--) {
            sum = sum * ratio + histogram[bin];
        }
        return sum;
    }

    @Override
    int sampleArgmax(int first, long origin) {
        int vertex = first;
        double clock = 0;
        double timeScale = slope / totalWeight;
        for (int word = 1; ; word += 3) {
            clock += Variates.toExponential(Variates.getWord(origin, word));
            double logBound = Math.log(clock * timeScale) - slope * lags[vertex];
            double noise = (intercept - logBound) / slope;
            if (NormalReversedHazard.isLogAbove(
                    noise, logBound - Variates.toExponential(Variates.getWord(origin, word + 1)))) {
                return vertex;
            }
            vertex = proposeVertex(Variates.toUniform(Variates.getWord(origin, word + 2)));
        }
    }
}
