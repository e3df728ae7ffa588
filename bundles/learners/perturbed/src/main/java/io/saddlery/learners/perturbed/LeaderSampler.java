package io.saddlery.learners.perturbed;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import io.saddlery.numerics.perturbation.PerturbedOracle;
import io.saddlery.numerics.perturbation.SampleSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Computes the mean of m perturbed minimisers for each player, in one parallel step. The batches depend only on the
 * domain and m, and are summed in order, so the result is independent of the thread count and the machine.
 */
final class LeaderSampler implements BatchRunner.Job {
    private static final int MAX_BUFFER_ENTRIES = 1 << 21;

    /** The linear term that each player minimises; the caller fills it and {@link #etas} before {@link #sampleMeans}. */
    final double[][] costs;

    final double[] etas;

    private final List<SampleRange> sampleRanges = new ArrayList<>();
    private final PerturbedOracle[][] oracles;
    private final SampleSource[] independentDraws;
    private final SampleSource[] stratifiedDraws;
    private final double[][] batchSums;
    private final int sampleCount;
    private final BatchRunner batches;
    private final CostCounter costCounter;
    private long noiseKey;
    private boolean stratify;

    LeaderSampler(PlayerContext context, List<SeatContext> players, List<Noise> noises, int sampleCount) {
        this.sampleCount = sampleCount;
        costs = Players.allocateVectors(players);
        etas = new double[players.size()];
        oracles =
                new PerturbedOracle[players.size()][context.game().workerPool().threadCount()];
        independentDraws = new SampleSource[players.size()];
        stratifiedDraws = new SampleSource[players.size()];
        for (int s = 0; s < players.size(); s++) {
            SeatContext player = players.get(s);
            Noise noise = noises.get(s);
            Arrays.setAll(
                    oracles[s],
                    _ -> player.oracles().require(PerturbedOracle.KEY).create(noise));
            RandomStream random = player.random("noise");
            independentDraws[s] = new SampleSource(random, sampleCount, false);
            stratifiedDraws[s] = new SampleSource(random, sampleCount, true);
            sampleRanges.addAll(SampleRange.splitSamples(s, sampleCount, computeMaxBatchCount(s)));
        }
        batchSums = sampleRanges.stream()
                .map(range -> new double[costs[range.player()].length])
                .toArray(double[][]::new);
        costCounter = new CostCounter(context);
        batches = context.createBatchRunner(this);
    }

    private int computeMaxBatchCount(int player) {
        // Summing the batches is serial work, which should stay small relative to computing their samples.
        int workLimit = Math.max(16, sampleCount / 16);
        int memoryLimit = Math.max(2, MAX_BUFFER_ENTRIES / (costs[player].length + 1));
        return Math.min(Math.min(workLimit, memoryLimit), sampleCount / oracles[player][0].getMinBatchSize());
    }

    /**
     * Writes each player's mean minimiser to {@code means}.
     *
     * @param noiseKey selects the perturbations
     * @param stratify whether the perturbations are stratified
     */
    void sampleMeans(long noiseKey, boolean stratify, double[][] means) {
        this.noiseKey = noiseKey;
        this.stratify = stratify;
        batches.run(batchSums);
        for (double[] mean : means) {
            Arrays.fill(mean, 0);
        }
        for (int batch = 0; batch < batchSums.length; batch++) {
            Vectors.addScaled(1, batchSums[batch], means[sampleRanges.get(batch).player()]);
        }
        for (double[] mean : means) {
            Vectors.scale(1.0 / sampleCount, mean);
        }
        costCounter.addParallelStep((long) sampleCount * means.length);
    }

    @Override
    public void compute(int batch, int worker, double[] batchSum) {
        SampleRange range = sampleRanges.get(batch);
        int player = range.player();
        SampleSource draws = stratify ? stratifiedDraws[player] : independentDraws[player];
        Arrays.fill(batchSum, 0);
        oracles[player][worker].addLeaders(
                costs[player], etas[player], draws, noiseKey, range.from(), range.to(), batchSum);
    }

    @Override
    public void persist(State state) {
        state.array("costs", costs);
        state.array("etas", etas);
        noiseKey = state.count("key", noiseKey);
        stratify = state.flag("reusing", stratify);
    }
}
