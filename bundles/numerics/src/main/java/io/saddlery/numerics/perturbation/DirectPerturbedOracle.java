package io.saddlery.numerics.perturbation;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;

/** Samples perturbed leaders on any domain, by drawing the whole noise vector and calling the linear oracle. */
final class DirectPerturbedOracle implements PerturbedOracle {
    private static final int MIN_COORDINATES_PER_CALL = 512;

    private final LinearOracle oracle;
    private final Noise noise;
    private final double[] perturbed;
    private final double[] vertex;

    DirectPerturbedOracle(LinearOracle oracle, int dimension, Noise noise) {
        this.oracle = oracle;
        this.noise = noise;
        perturbed = new double[dimension];
        vertex = new double[dimension];
    }

    @Override
    public void addLeaders(double[] cost, double eta, SampleSource draws, long key, int from, int to, double[] total) {
        for (int sample = from; sample < to; sample++) {
            noise.perturb(draws.getSampleOrigin(key, sample), eta, cost, perturbed);
            oracle.minimise(perturbed, vertex);
            Vectors.addScaled(1, vertex, total);
        }
    }

    @Override
    public int getMinBatchSize() {
        return 1 + MIN_COORDINATES_PER_CALL / (vertex.length + 8);
    }
}
