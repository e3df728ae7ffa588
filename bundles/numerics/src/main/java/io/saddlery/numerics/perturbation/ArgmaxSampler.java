package io.saddlery.numerics.perturbation;

import io.saddlery.api.RunFailure;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Samples perturbed leaders on the simplex without drawing the noise of every vertex.
 *
 * <p>Vertex i is the leader if σᵢ − lagᵢ is the maximum, where lagᵢ = (costᵢ − minimum cost)/η. As a level decreases
 * from infinity, vertex i arrives at the rate density/distribution of its own value, and the first arrival is the
 * leader. Each subclass bounds those rates by a common function of the level times exp(−slope · lagᵢ), proposes
 * vertices by that softmax, and thins the proposals to the true rates (Lewis and Shedler, 1979). The resulting
 * distribution is exact.
 */
abstract class ArgmaxSampler implements PerturbedOracle {
    final double[] lags;
    final double[] weights;
    double totalWeight;

    private final double[] cumulative;
    /**
     * For each equal slice of the total weight, the first vertex that overlaps it. The slice count is a power of two.
     */
    private final int[] guide;

    ArgmaxSampler(int dimension) {
        lags = new double[dimension];
        weights = new double[dimension];
        cumulative = new double[dimension];
        guide = new int[2 * Integer.highestOneBit(dimension) + 1];
    }

    /** Returns the slope of the rate bound; called after the lags are set. */
    double chooseSlope() {
        return 1;
    }

    /** Returns the leader of one sample, given its {@code first} proposal, which used word 0 of the sample. */
    abstract int sampleArgmax(int first, long origin);

    @Override
    public final void addLeaders(
            double[] cost, double eta, SampleSource draws, long key, int from, int to, double[] total) {
        computeLags(cost, eta);
        computeWeights(chooseSlope());
        buildGuideTable();
        double offset = Variates.toUniform(draws.getSampleOrigin(key, -1));
        double stratum = 1.0 / draws.sampleCount();
        for (int sample = from; sample < to; sample++) {
            long origin = draws.getSampleOrigin(key, sample);
            double position =
                    draws.stratified() ? (sample + offset) * stratum : Variates.toUniform(Variates.getWord(origin, 0));
            total[sampleArgmax(proposeVertex(position), origin)]++;
        }
    }

    @Override
    public final int getMinBatchSize() {
        return Math.max(1024, lags.length);
    }

    private void computeLags(double[] cost, double eta) {
        double minCost = cost[Vectors.argMin(cost)];
        for (int i = 0; i < lags.length; i++) {
            lags[i] = (cost[i] - minCost) / eta;
        }
    }

    private void computeWeights(double slope) {
        double sum = 0;
        for (int i = 0; i < lags.length; i++) {
            weights[i] = Math.exp(-slope * lags[i]);
            sum += weights[i];
            cumulative[i] = sum;
        }
        if (!(sum >= 1)) {
            throw new RunFailure("the sum of the gradients is not finite; scale the payoff down");
        }
        totalWeight = sum;
    }

    /** Builds Chen and Asau's guide table, by counting so that no branch depends on the weights. */
    private void buildGuideTable() {
        Arrays.fill(guide, 0);
        for (int i = 0; i < cumulative.length; i++) {
            cumulative[i] /= totalWeight;
        }
        int sliceCount = guide.length - 1;
        for (int i = 0; i < cumulative.length - 1; i++) {
            guide[Math.min(sliceCount, (int) (cumulative[i] * sliceCount) + 1)] = i + 1;
        }
        for (int slice = 1; slice < sliceCount; slice++) {
            guide[slice] = Math.max(guide[slice], guide[slice - 1]);
        }
    }

    /** The vertex at a position in (0, 1] of the cumulative weight. */
    final int proposeVertex(double position) {
        int sliceCount = guide.length - 1;
        int vertex = guide[Math.min(sliceCount - 1, (int) (position * sliceCount))];
        while (cumulative[vertex] < position && vertex < cumulative.length - 1) {
            vertex++;
        }
        return vertex;
    }
}
