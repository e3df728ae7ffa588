package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.CompensatedSum;

/** Tracks the largest regret on g′, for one z′, over all windows of a fixed number of rounds. */
final class WorstWindow implements Stateful {
    private final Comparators.SaddlePoint saddle;
    private final Payoff payoff;
    private final int window;
    private final WindowLoss lossX;
    private final WindowLoss lossY;
    private final double[] gaps;
    private final CompensatedSum playedGap = new CompensatedSum();

    /** A lower bound on min Σ g′ over the window, and the minimum itself once {@link #solved} is set. */
    private double minimumLowerBound;

    private double minimumGap;
    private boolean solved;
    private double value = Double.NEGATIVE_INFINITY;
    private double upper = Double.NEGATIVE_INFINITY;
    private boolean certified = true;

    WorstWindow(Capabilities game, Comparators.SaddlePoint saddle, int window) {
        this.saddle = saddle;
        this.window = window;
        payoff = game.require(Payoff.KEY);
        lossX = new WindowLoss(game, Seat.X, saddle, window);
        lossY = new WindowLoss(game, Seat.Y, saddle, window);
        gaps = new double[(int) Math.min(window, saddle.lastRound())];
    }

    long getLastRound() {
        return saddle.lastRound();
    }

    /**
     * Adds a round; {@code changed} says whether its function differs from that of the round that leaves the window.
     */
    void observe(long round, Strategy x, Strategy y, boolean changed) {
        int slot = (int) ((round - 1) % window);
        playedGap.add(-gaps[slot]);
        gaps[slot] = payoff.expected(round, x, saddle.y()) - payoff.expected(round, saddle.x(), y);
        playedGap.add(gaps[slot]);
        if (changed) {
            slideWindow(round);
        }
        if (round >= window && !(playedGap.getValue() - minimumLowerBound <= value)) {
            evaluateWindow();
        }
    }

    private void slideWindow(long round) {
        lossX.addRound(round, 1);
        lossY.addRound(round, 1);
        if (round > window) {
            lossX.addRound(round - window, -1);
            lossY.addRound(round - window, -1);
        }
        solved = false;
        minimumLowerBound =
                round > window ? lossX.computeLowerBound() + lossY.computeLowerBound() : Double.NEGATIVE_INFINITY;
    }

    /** Computes the regret of a window whose upper bound exceeds the largest regret so far. */
    private void evaluateWindow() {
        if (!solved) {
            Figure minimum = lossX.computeMinimum().plus(lossY.computeMinimum());
            minimumGap = minimum.value();
            minimumLowerBound = minimum.lower();
            certified &= minimum.certified();
            solved = true;
        }
        value = Math.max(value, playedGap.getValue() - minimumGap);
        upper = Math.max(upper, playedGap.getValue() - minimumLowerBound);
    }

    /** A run shorter than the window counts as one window. */
    Figure computeRegret(long rounds) {
        return rounds < window
                ? Figure.exact(playedGap.getValue()).minus(lossX.peekMinimum().plus(lossY.peekMinimum()))
                : new Figure(value, value, upper, certified);
    }

    @Override
    public void persist(State state) {
        state.part("loss-x", lossX);
        state.part("loss-y", lossY);
        state.array("gaps", gaps);
        state.part("played", playedGap);
        minimumLowerBound = state.number("floor", minimumLowerBound);
        minimumGap = state.number("least", minimumGap);
        solved = state.flag("solved", solved);
        value = state.number("value", value);
        upper = state.number("upper", upper);
        certified = state.flag("certified", certified);
    }
}
