package io.saddlery.learners.perturbed;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Predictor;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.IndexedLearner;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Optimistic follow the perturbed leader, for one player or both: algorithms 1 and 3 of Suggala and Netrapalli,
 * <i>Follow the Perturbed Leader: Optimism and Fast Parallel Algorithms for Smooth Minimax Games</i> (2020). Each
 * array has a row for each player.
 */
final class OftplState implements IndexedLearner {
    private final double[][] plays;
    private final double[][] gradientSums;
    private final double[][] predictions;
    private final double[][] predictionErrors;
    private final Predictor[] predictors;
    /** Evaluates the {@link GradientPrediction#LEADER} prediction; null for the other predictions. */
    private final @Nullable Operator operator;

    private final NoiseScale scale;
    private final LeaderSampler sampler;
    private final StationarityDetector stationarity;

    OftplState(
            List<SeatContext> players,
            GradientPrediction prediction,
            NoiseScale scale,
            LeaderSampler sampler,
            StationarityDetector stationarity) {
        this.scale = scale;
        this.sampler = sampler;
        this.stationarity = stationarity;
        plays = players.stream().map(SeatContext::start).toArray(double[][]::new);
        gradientSums = Players.allocateVectors(players);
        predictions = Players.allocateVectors(players);
        predictionErrors = Players.allocateVectors(players);
        predictors = players.stream().map(prediction::createPredictor).toArray(Predictor[]::new);
        operator = prediction == GradientPrediction.LEADER
                ? players.getFirst().game().require(Operator.KEY)
                : null;
    }

    @Override
    public void play(int player, Strategy out) {
        out.set(plays[player]);
    }

    @Override
    public void observe(int player, SeatFeedback feedback) {
        double[] gradient = feedback.gradient();
        Vectors.addScaled(1, gradient, gradientSums[player]);
        Vectors.copy(gradient, predictionErrors[player]);
        Vectors.addScaled(-1, predictions[player], predictionErrors[player]);
        predictors[player].predict(feedback.round(), feedback.age(), gradient, predictions[player]);
    }

    @Override
    public void finishRound(long round, boolean canEvaluateGame) {
        scale.observeErrors(predictionErrors);
        stationarity.observeRound(round);
        if (operator != null && canEvaluateGame) {
            for (double[] prediction : predictions) {
                Arrays.fill(prediction, 0);
            }
            sampleLeaders(2 * round);
            operator.apply(round, plays[0], plays[1], predictions[0], predictions[1]);
        }
        sampleLeaders(2 * round + 1);
    }

    private void sampleLeaders(long step) {
        for (int player = 0; player < gradientSums.length; player++) {
            Vectors.copy(gradientSums[player], sampler.costs[player]);
            Vectors.addScaled(1, predictions[player], sampler.costs[player]);
        }
        scale.computeEtas(sampler.costs, sampler.etas);
        // With the same noise in both steps of a round, most of it cancels in the prediction error.
        boolean reuse = stationarity.allowsReuse();
        sampler.sampleMeans(reuse ? step | 1 : step, reuse, plays);
    }

    @Override
    public boolean restart(int player, double[] point) {
        Vectors.copy(point, plays[player]);
        Arrays.fill(gradientSums[player], 0);
        Arrays.fill(predictions[player], 0);
        scale.clear();
        stationarity.clear();
        return true;
    }

    @Override
    public void persist(State state) {
        state.array("plays", plays);
        state.array("sums", gradientSums);
        state.array("guesses", predictions);
        state.part("scale", scale);
        state.part("repetition", stationarity);
        for (int player = 0; player < predictors.length; player++) {
            state.part("predictor-" + player, predictors[player]);
        }
    }
}
