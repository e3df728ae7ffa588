package io.saddlery.learners.perturbed;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.numerics.learner.IndexedLearner;
import io.saddlery.numerics.perturbation.AdaptiveEta;
import java.util.List;
import java.util.Optional;

/**
 * Algorithms 2 and 4 of Suggala and Netrapalli, <i>Follow the Perturbed Leader: Optimism and Fast Parallel Algorithms
 * for Smooth Minimax Games</i> (2020), for one player or both. Each array has an entry for each player.
 */
final class MixedOftplState implements IndexedLearner {
    private final Strategy[] plays;
    /** The strategy that each player faced, valid until the end of {@link #finishRound}. */
    private final Strategy[] opponents;

    private final OftplMixed.OpponentPrediction guess;
    private final Optional<Double> fixedEta;
    private final AdaptiveEta etaRule = new AdaptiveEta();
    private final ResponseSampler sampler;
    private final double[] errorRanges;

    MixedOftplState(
            List<SeatContext> players,
            OftplMixed.OpponentPrediction guess,
            Optional<Double> fixedEta,
            ResponseSampler sampler) {
        this.guess = guess;
        this.fixedEta = fixedEta;
        this.sampler = sampler;
        errorRanges = new double[players.size()];
        plays = new Strategy[players.size()];
        opponents = new Strategy[players.size()];
        for (int s = 0; s < plays.length; s++) {
            plays[s] = new Strategy(players.get(s).domain().dimension());
            plays[s].clear();
            plays[s].add(players.get(s).start(), 1);
        }
    }

    @Override
    public void play(int player, Strategy out) {
        out.set(plays[player]);
    }

    @Override
    public void observe(int player, SeatFeedback feedback) {
        opponents[player] = feedback.opponent();
        errorRanges[player] = sampler.getResponse(player).addRound(feedback.round(), opponents[player]);
    }

    @Override
    public void finishRound(long round, boolean canEvaluateGame) {
        etaRule.addErrors(errorRanges);
        for (int s = 0; s < plays.length; s++) {
            double eta = fixedEta.orElse(etaRule.computeEta(
                    sampler.getNoiseRange(s), etaRule.hasNoErrors() ? sampler.computeLossRange(s) : 0));
            sampler.setEta(s, eta, plays[s]);
        }
        if (guess == OftplMixed.OpponentPrediction.LEADER) {
            sampler.sampleStrategies(round, plays);
            predictLosses(round, plays[1], plays[0]);
        } else if (guess == OftplMixed.OpponentPrediction.LAST) {
            predictLosses(round, opponents);
        }
        sampler.sampleStrategies(round, plays);
    }

    /** Uses this round's payoff function for the next round, which has not been revealed. */
    private void predictLosses(long round, Strategy... predictedOpponents) {
        for (int s = 0; s < plays.length; s++) {
            sampler.getResponse(s).setPrediction(round, predictedOpponents[s]);
        }
    }

    @Override
    public void persist(State state) {
        state.part("eta", etaRule);
        state.part("sampler", sampler);
        for (int s = 0; s < plays.length; s++) {
            state.part("play-" + s, plays[s]);
        }
    }
}
