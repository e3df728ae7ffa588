package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LiveInput;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.AbstractLinearLossSum;
import java.util.Arrays;

/**
 * A player's summed loss in a bilinear game: one vector and one constant, with mixed strategies replaced by their
 * means. Consecutive rounds with one label are batched, so a fixed game is not evaluated until the sum is read.
 */
final class LinearLossSum extends AbstractLinearLossSum {
    private final Game game;
    private final boolean canBatchRounds;
    private final double sign;
    private final PlayerPayoff payoff;
    private final double[] anchor;
    private final double[] mean;
    private final CompensatedVector slope;
    private final CompensatedSum constant = new CompensatedSum();

    // The latest round, or 0, and its repeats, which are not in the sums yet.
    private long latestRound;
    private final CompensatedVector opponents;
    private final CompensatedSum batchWeight = new CompensatedSum();

    private final double[] currentSlope;
    private double currentConstant;
    private boolean stale;

    LinearLossSum(Capabilities capabilities, Seat seat) {
        super(capabilities.require(Game.KEY).domain(seat));
        game = capabilities.require(Game.KEY);
        canBatchRounds = !capabilities.has(Adversary.KEY) && !capabilities.has(LiveInput.KEY);
        sign = seat.sign();
        payoff = new PlayerPayoff(capabilities, seat);
        anchor = game.start(seat);
        mean = new double[game.domain(seat.other()).dimension()];
        opponents = new CompensatedVector(mean.length);
        currentSlope = new double[anchor.length];
        slope = new CompensatedVector(anchor.length);
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        stale = true;
        if (canBatchRounds && latestRound > 0 && weight > 0 && game.label(round) == game.label(latestRound)) {
            opponent.mean(mean);
            opponents.add(weight, mean);
            batchWeight.add(weight);
            return;
        }
        if (batchWeight.getValue() > 0) {
            accumulateRound(loadBatchMean());
            clearBatch();
        }
        latestRound = round;
        opponent.mean(mean);
        accumulateRound(weight);
    }

    /** Sets {@link #mean} to the mean opponent of the batched rounds, and returns their total weight. */
    private double loadBatchMean() {
        opponents.copyTo(mean);
        Vectors.scale(1 / batchWeight.getValue(), mean);
        return batchWeight.getValue();
    }

    private void accumulateRound(double weight) {
        constant.add(lineariseRound(weight));
        slope.add(1, currentSlope);
    }

    /** Writes the gradient of the latest round's weighted loss against the mean, and returns its constant term. */
    private double lineariseRound(double weight) {
        payoff.computeGradient(latestRound, anchor, mean, currentSlope);
        double constantTerm = payoff.evaluate(latestRound, anchor, mean) - Vectors.dot(currentSlope, anchor);
        Vectors.scale(sign * weight, currentSlope);
        return sign * weight * constantTerm;
    }

    /** Does not modify the sums, so that the result does not depend on how often it is read. */
    private void updateTotals() {
        if (stale) {
            Arrays.fill(currentSlope, 0);
            currentConstant = constant.getValue() + (batchWeight.getValue() > 0 ? lineariseRound(loadBatchMean()) : 0);
            for (int i = 0; i < currentSlope.length; i++) {
                currentSlope[i] += slope.get(i);
            }
            stale = false;
        }
    }

    private void clearBatch() {
        opponents.clear();
        batchWeight.clear();
    }

    @Override
    public void clear() {
        slope.clear();
        constant.clear();
        clearBatch();
        latestRound = 0;
        stale = true;
    }

    @Override
    public double readCoefficients(double[] out) {
        updateTotals();
        Vectors.copy(currentSlope, out);
        return currentConstant;
    }

    @Override
    public void persist(State state) {
        state.part("slope", slope);
        state.part("constant", constant);
        latestRound = state.count("latest", latestRound);
        state.part("opponents", opponents);
        state.part("repeats", batchWeight);
        stale = true;
    }
}
