package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;

/**
 * One player's cumulative loss against known opponents: Σ w_t f_t(·, y_t) for x, and −Σ w_t f_t(x_t, ·) for y. Each
 * request returns a new, empty sum.
 */
public interface LossSum extends Stateful {
    /** The minimiser's sum, a capability of a {@link Game}. */
    Key<LossSum> X = Key.guarded(LossSum.class, "a sum of x's losses", RoundGuards::guardLossSum);
    /** The maximiser's sum, a capability of a {@link Game}. */
    Key<LossSum> Y = Key.guarded(LossSum.class, "a sum of y's losses", RoundGuards::guardLossSum);

    /**
     * Selects a player's key.
     *
     * @param seat the player
     * @return {@link #X} or {@link #Y}
     */
    static Key<LossSum> key(Seat seat) {
        return seat.pick(X, Y);
    }

    /**
     * Adds a round.
     *
     * @param round the round number, from 1
     * @param opponent the opponent's strategy; read-only, and valid only during the call
     * @param weight w_t; a negative weight may only cancel an earlier call with the same round and opponent
     */
    void add(long round, Strategy opponent, double weight);

    /** Removes every round. */
    void clear();

    /**
     * Returns the sum as a function. It and its capabilities, such as {@link BestResponse}, reflect later changes.
     *
     * @return the same object on every call
     */
    Loss total();
}
