package io.saddlery.oracles.matrix;

import io.saddlery.numerics.CompensatedSum;
import java.util.Arrays;

/** Operations on probability vectors. */
final class Probabilities {
    private Probabilities() {}

    static double[] createUniform(int length) {
        double[] weights = new double[length];
        Arrays.fill(weights, 1.0 / length);
        return weights;
    }

    /**
     * Sets negative weights to 0 and scales the rest to sum to 1, in place. Returns the uniform vector if the sum is 0
     * or not finite.
     */
    static double[] normalise(double[] weights) {
        CompensatedSum sum = new CompensatedSum();
        for (int i = 0; i < weights.length; i++) {
            weights[i] = weights[i] > 0 ? weights[i] : 0;
            sum.add(weights[i]);
        }
        double total = sum.getValue();
        if (total == 0 || !Double.isFinite(total)) {
            return createUniform(weights.length);
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= total;
        }
        return weights;
    }

    static int countSupport(double[] weights) {
        int count = 0;
        for (double weight : weights) {
            count += weight > 0 ? 1 : 0;
        }
        return count;
    }

    /** A vector of the given length with {@code weights} at the indices {@code strategies}, and 0 elsewhere. */
    static double[] scatter(double[] weights, int[] strategies, int length) {
        double[] dense = new double[length];
        for (int i = 0; i < weights.length; i++) {
            dense[strategies[i]] = weights[i];
        }
        return dense;
    }

    /** The Shannon entropy in nats. */
    static double computeEntropy(double[] weights) {
        double entropy = 0;
        for (double weight : weights) {
            entropy -= weight > 0 ? weight * StrictMath.log(weight) : 0;
        }
        return entropy;
    }

    static double computeLogSumExp(double[] exponents) {
        double maximum = Arrays.stream(exponents).max().orElseThrow();
        double sum = 0;
        for (double exponent : exponents) {
            sum += StrictMath.exp(exponent - maximum);
        }
        return maximum + StrictMath.log(sum);
    }

    /** The longest step, up to 2, along {@code change} that keeps the values from index {@code from} on non-negative. */
    static double computeMaxStep(double[] values, double[] change, int from) {
        double maxStep = 2;
        for (int i = from; i < values.length; i++) {
            maxStep = values[i] + maxStep * change[i] < 0 ? -values[i] / change[i] : maxStep;
        }
        return maxStep;
    }
}
