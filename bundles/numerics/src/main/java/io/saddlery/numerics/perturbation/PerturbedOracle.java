package io.saddlery.numerics.perturbation;

import io.saddlery.api.Key;
import io.saddlery.api.domain.LinearOracle;
import java.util.Optional;

/** A linear oracle that draws its own noise, and so may use any method that samples the same distribution. */
public interface PerturbedOracle {
    Key<Factory> KEY = Key.of(Factory.class, "a linear oracle");

    /** Adds to {@code total} the minimiser of ⟨cost − ησ, ·⟩ for each sample in [from, to). */
    void addLeaders(double[] cost, double eta, SampleSource draws, long key, int from, int to, double[] total);

    /** The minimum number of samples that justifies a separate call. */
    int getMinBatchSize();

    /** Creates a domain's perturbed oracles, which are not thread-safe. */
    @FunctionalInterface
    interface Factory {
        PerturbedOracle create(Noise noise);
    }

    /** Returns an oracle that draws every coordinate of the noise, and calls {@code oracle}. */
    static PerturbedOracle fromLinearOracle(LinearOracle oracle, int dimension, Noise noise) {
        return new DirectPerturbedOracle(oracle, dimension, noise);
    }

    /** Returns an oracle for the simplex that takes constant time per sample, or empty if {@code noise} has none. */
    static Optional<PerturbedOracle> forSimplex(int dimension, Noise noise) {
        return switch (noise) {
            case GUMBEL -> Optional.of(new GumbelArgmaxSampler(dimension));
            case EXPONENTIAL -> Optional.of(new ExponentialArgmaxSampler(dimension));
            case GAUSSIAN -> Optional.of(new GaussianArgmaxSampler(dimension));
            case BALL, CUBE, TOLL -> Optional.empty();
        };
    }
}
