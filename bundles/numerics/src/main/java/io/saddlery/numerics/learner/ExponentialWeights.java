package io.saddlery.numerics.learner;

import io.saddlery.numerics.Vectors;

/** The steps that learners with exponential weights share. */
public final class ExponentialWeights {
    private ExponentialWeights() {}

    /** Averages probabilities with the uniform ones if any is 0, which multiplicative updates could never raise. */
    public static void makePositive(double[] probabilities) {
        if (probabilities[Vectors.argMin(probabilities)] <= 0) {
            for (int i = 0; i < probabilities.length; i++) {
                probabilities[i] = (probabilities[i] + 1.0 / probabilities.length) / 2;
            }
        }
    }

    /** Shifts {@code logarithms} to a maximum of 0, and writes their normalised exponentials. The arrays may be the same. */
    public static void applySoftmax(double[] logarithms, double[] weights) {
        double max = Double.NEGATIVE_INFINITY;
        for (double logarithm : logarithms) {
            max = Math.max(max, logarithm);
        }
        for (int i = 0; i < logarithms.length; i++) {
            logarithms[i] -= max;
            weights[i] = Math.exp(logarithms[i]);
        }
        Vectors.scale(1 / Vectors.sum(weights), weights);
    }

    /** Returns the maximum minus the minimum of {@code loss − prediction}, without rounding from a common offset. */
    public static double computeErrorRange(double[] loss, double[] prediction) {
        double min = 0;
        double max = 0;
        for (int i = 0; i < loss.length; i++) {
            double error = (loss[i] - loss[0]) - (prediction[i] - prediction[0]);
            min = Math.min(min, error);
            max = Math.max(max, error);
        }
        return max - min;
    }
}
