package io.saddlery.api.game;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;

/**
 * A solver's answer. Its strategies are shared and read-only.
 *
 * @param x the minimiser's strategy; in a matrix game, the row player's
 * @param y the maximiser's strategy; in a matrix game, the column player's
 * @param value the payoff at (x, y), with the bounds min f(·, y) and max f(x, ·) recomputed from these strategies; for
 *     a variational inequality, the value 0 with the bounds 0 and the gap
 * @param stop why the solver stopped
 */
public record Solution(Strategy x, Strategy y, Figure value, Stop stop) {
    /** Why a solver stopped. */
    public enum Stop {
        /** The requested gap was reached; for a gap of 0, the limit of float64. */
        GAP,
        /** The solver made no further progress. */
        STALLED,
        /** The time limit passed. */
        TIME_LIMIT,
        /** The user or the engine cancelled the solver. */
        INTERRUPTED
    }

    /** {@return the duality gap: the upper bound minus the lower bound} */
    public double gap() {
        return value.upper() - value.lower();
    }
}
