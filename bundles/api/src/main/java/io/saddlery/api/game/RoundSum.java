package io.saddlery.api.game;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Stateful;

/** The weighted sum Σ w_t f_t, in the game's most compact form. Each request returns a new, empty sum. */
public interface RoundSum extends Stateful {
    /** A capability of a {@link Game}. */
    Key<RoundSum> KEY = Key.guarded(RoundSum.class, "a sum of rounds", RoundGuards::guardRoundSum);

    /**
     * Adds a round.
     *
     * @param round the round number, from 1
     * @param weight w_t, greater than 0
     */
    void add(long round, double weight);

    /** Removes every round. */
    void clear();

    /**
     * Returns the sum as a game whose round 1 is the total. That game reflects later changes, so resolve its
     * capabilities once, with {@link Capabilities#of}. They must not cache a round by its number.
     *
     * @return the same object on every call
     */
    Game total();
}
