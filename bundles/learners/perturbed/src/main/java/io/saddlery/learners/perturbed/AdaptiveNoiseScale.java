package io.saddlery.learners.perturbed;

import io.saddlery.api.State;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.UncertifiedOracle;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.AdaptiveEta;
import io.saddlery.numerics.perturbation.LinearRange;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Arrays;
import java.util.List;

/** Applies {@link AdaptiveEta}, computing the ranges that it needs with linear oracles in one parallel step. */
final class AdaptiveNoiseScale implements NoiseScale {
    private final AdaptiveEta etaRule = new AdaptiveEta();
    private final LinearRange[][] rangeFinders;
    private final double[] noiseRanges;
    private final double[] ranges;
    private final double[][] linearTerms;
    private final double[][] minima;
    private final BatchRunner batches;
    private final CostCounter costCounter;

    AdaptiveNoiseScale(PlayerContext context, List<SeatContext> players, List<Noise> noises) {
        rangeFinders =
                new LinearRange[players.size()][context.game().workerPool().threadCount()];
        noiseRanges = new double[players.size()];
        long calls = 0;
        for (int s = 0; s < players.size(); s++) {
            SeatContext player = players.get(s);
            int dimension = player.domain().dimension();
            Arrays.setAll(
                    rangeFinders[s],
                    _ -> new LinearRange(UncertifiedOracle.requireOrExact(player.oracles()), dimension));
            noiseRanges[s] = rangeFinders[s][0].computeRange(noises.get(s));
            calls += 2L * rangeFinders[s][0].getNoiseDrawCount();
        }
        ranges = new double[players.size()];
        linearTerms = Players.allocateVectors(players);
        minima = new double[2 * players.size()][1];
        batches = context.createBatchRunner(new MinimumJob());
        costCounter = new CostCounter(context);
        costCounter.addParallelStep(calls);
    }

    @Override
    public void observeErrors(double[][] errors) {
        computeRanges(errors);
        etaRule.addErrors(ranges);
    }

    @Override
    public void computeEtas(double[][] costs, double[] etas) {
        if (etaRule.hasNoErrors()) {
            computeRanges(costs);
        }
        for (int s = 0; s < etas.length; s++) {
            etas[s] = etaRule.computeEta(noiseRanges[s], ranges[s]);
        }
    }

    private void computeRanges(double[][] linear) {
        for (int s = 0; s < linear.length; s++) {
            Vectors.copy(linear[s], linearTerms[s]);
        }
        batches.run(minima);
        for (int s = 0; s < linear.length; s++) {
            ranges[s] = Math.max(0, -minima[2 * s][0] - minima[2 * s + 1][0]);
        }
        costCounter.addParallelStep(minima.length);
    }

    @Override
    public void clear() {
        etaRule.clear();
    }

    @Override
    public void persist(State state) {
        etaRule.persist(state);
    }

    /** Batch 2p minimises the linear term of player p, and batch 2p + 1 minimises its negative. */
    private final class MinimumJob implements BatchRunner.Job {
        @Override
        public void compute(int batch, int worker, double[] result) {
            result[0] = rangeFinders[batch / 2][worker].computeMinimum(batch % 2 == 0 ? 1 : -1, linearTerms[batch / 2]);
        }

        @Override
        public void persist(State state) {
            state.array("measured", linearTerms);
        }
    }
}
