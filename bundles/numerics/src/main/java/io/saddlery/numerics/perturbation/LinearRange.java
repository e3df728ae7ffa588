package io.saddlery.numerics.perturbation;

import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;

/** Computes the range of a linear function over a domain: its maximum minus its minimum. Not thread-safe. */
public final class LinearRange {
    private final LinearOracle oracle;
    private final double[] signed;
    private final double[] vertex;

    public LinearRange(LinearOracle oracle, int dimension) {
        this.oracle = oracle;
        signed = new double[dimension];
        vertex = new double[dimension];
    }

    /** Returns the range of {@code linear}, by two oracle calls. */
    public double computeRange(double[] linear) {
        return Math.max(0, -computeMinimum(1, linear) - computeMinimum(-1, linear));
    }

    /** The minimum of sign · linear. */
    public double computeMinimum(double sign, double[] linear) {
        for (int i = 0; i < signed.length; i++) {
            signed[i] = sign * linear[i];
        }
        oracle.minimise(signed, vertex);
        return Vectors.dot(signed, vertex);
    }

    /** Returns the mean range of {@code noise} at η = 1, over draws that are the same in every run. */
    public double computeRange(Noise noise) {
        RandomStream random = new RandomStream(0);
        double[] sigma = new double[vertex.length];
        int draws = getNoiseDrawCount();
        double sum = 0;
        for (int i = 0; i < draws; i++) {
            noise.draw(random.origin(0, i), sigma);
            sum += computeRange(sigma);
        }
        return sum / draws;
    }

    /** The number of draws in that mean. Ranges concentrate as the dimension grows, so a large domain needs few. */
    public int getNoiseDrawCount() {
        return Math.clamp(8192 / (vertex.length + 1), 2, 64);
    }
}
