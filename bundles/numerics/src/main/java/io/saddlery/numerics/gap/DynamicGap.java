package io.saddlery.numerics.gap;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;

/**
 * Computes the duality gap of one round, max f_t(x, ·) − min f_t(·, y). The result depends on the arguments alone. Not
 * thread-safe.
 */
public final class DynamicGap {
    private final BestResponseSolver solverX;
    private final BestResponseSolver solverY;
    private final double[] responseX;
    private final double[] responseY;
    private double minPayoff;
    private double maxPayoff;

    public DynamicGap(Capabilities game) {
        solverX = new BestResponseSolver(game, Seat.X);
        solverY = new BestResponseSolver(game, Seat.Y);
        responseX = new double[solverX.getLoss().domain().dimension()];
        responseY = new double[solverY.getLoss().domain().dimension()];
    }

    /** Returns the gap, which is infinite if either player's best response is unbounded. */
    public double computeGap(long round, Strategy x, Strategy y) {
        Vectors.copy(x.atom(0), responseX);
        Vectors.copy(y.atom(0), responseY);
        minPayoff = solverX.prepareResponse(round, y).minimise(null, responseX);
        maxPayoff = -solverY.prepareResponse(round, x).minimise(null, responseY);
        return Math.max(0, maxPayoff - minPayoff);
    }

    /** Returns a lower bound on the gap at (x, y), from the points in {@link #getResponse}. */
    public double boundGapFromBelow(Payoff payoff, long round, double[] x, double[] y) {
        return payoff.value(round, x, responseY) - payoff.value(round, responseX, y);
    }

    /** Returns the buffer with a player's last best response. Any other feasible point in it also gives a lower bound. */
    public double[] getResponse(Seat seat) {
        return seat.pick(responseX, responseY);
    }

    /** max f_t(x, ·) of the last call. */
    public double getMaxPayoff() {
        return maxPayoff;
    }

    /** The rounding error of the last gap. */
    public double getRoundingError() {
        return 8 * Math.ulp(Math.abs(maxPayoff) + Math.abs(minPayoff));
    }
}
