package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.numerics.perturbation.Noise;
import java.util.ArrayList;
import java.util.List;

/**
 * Computes the distribution of m perturbed best responses for each player, in one parallel step. The batches depend
 * only on the domain and m, and are collected in order, so the result is independent of the thread count and the
 * machine.
 */
final class ResponseSampler implements BatchRunner.Job {
    private static final long MAX_BUFFER_ENTRIES = 2_000_000;
    /** A grid is refined where its discretisation error exceeds this fraction of the noise's range. */
    private static final double GRID_ERROR = 0.003;

    private final List<NoisyResponder> responders = new ArrayList<>();
    private final List<SampleRange> sampleRanges = new ArrayList<>();
    private final List<AtomCounter> counters = new ArrayList<>();
    private final double[] etas;
    private final double[][] results;
    private final int sampleCount;
    private final BatchRunner batches;
    private final CostCounter costCounter;
    private long noiseKey;

    ResponseSampler(PlayerContext context, List<SeatContext> players, Noise noise, int sampleCount) {
        this.sampleCount = sampleCount;
        etas = new double[players.size()];
        for (SeatContext player : players) {
            long maxSamples = MAX_BUFFER_ENTRIES / Math.max(1, player.domain().dimension());
            if (sampleCount > maxSamples) {
                throw BadInput.at(
                        "samples",
                        "must be at most " + maxSamples + " for the dimension "
                                + player.domain().dimension() + " of " + player.seat() + ", but is " + sampleCount);
            }
            NoisyResponder responder = new NoisyResponder(player, noise, sampleCount);
            sampleRanges.addAll(SampleRange.splitSamples(
                    responders.size(), sampleCount, sampleCount / responder.getMinBatchSize()));
            responders.add(responder);
            counters.add(new AtomCounter(player.domain().dimension(), sampleCount));
        }
        results = sampleRanges.stream()
                .map(range -> new double
                        [(range.to() - range.from())
                                * players.get(range.player()).domain().dimension()])
                .toArray(double[][]::new);
        costCounter = new CostCounter(context);
        batches = context.createBatchRunner(this);
    }

    PerturbedResponse getResponse(int player) {
        return responders.get(player).response;
    }

    double getNoiseRange(int player) {
        return responders.get(player).noiseRange;
    }

    double computeLossRange(int player) {
        return NoisyResponder.computeRange(getResponse(player).referenceValues());
    }

    /** Sets a player's η and refines its grid near {@code played}. Call it before setting a prediction. */
    void setEta(int player, double eta, Strategy played) {
        etas[player] = eta;
        getResponse(player).refineGrid(played, GRID_ERROR * eta * getNoiseRange(player));
    }

    /** Writes each player's distribution. Calls with equal {@code noiseKey} use the same perturbations. */
    void sampleStrategies(long noiseKey, Strategy[] out) {
        this.noiseKey = noiseKey;
        batches.run(results);
        for (int player = 0; player < out.length; player++) {
            collectAtoms(player, out[player]);
        }
        costCounter.addParallelStep((long) sampleCount * out.length);
    }

    private void collectAtoms(int player, Strategy out) {
        for (int batch = 0; batch < results.length; batch++) {
            if (sampleRanges.get(batch).player() == player) {
                counters.get(player).addPoints(results[batch]);
            }
        }
        counters.get(player).drainTo(out, sampleCount);
    }

    @Override
    public void compute(int batch, int worker, double[] result) {
        SampleRange range = sampleRanges.get(batch);
        double[][] points = responders
                .get(range.player())
                .computeResponses(etas[range.player()], noiseKey, range.from(), range.to(), worker);
        for (int j = 0; j < points.length; j++) {
            System.arraycopy(points[j], 0, result, j * points[j].length, points[j].length);
        }
    }

    @Override
    public void persist(State state) {
        state.array("etas", etas);
        noiseKey = state.count("key", noiseKey);
        for (int player = 0; player < etas.length; player++) {
            state.part("sum-" + player, getResponse(player));
        }
    }
}
