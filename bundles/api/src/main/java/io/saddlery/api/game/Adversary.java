package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.Strategy;

/** Offered by an adaptive game, whose rounds depend on the play. A game that does not offer it is oblivious. */
public interface Adversary {
    /** Offered by a {@link Game}, which must then override {@link Game#persist}. */
    Key<Adversary> KEY = Key.restricted(Adversary.class, "a view of the play");

    /** {@return whether a round depends on its own play, and not only on earlier play} */
    boolean seesCurrentPlay();

    /**
     * Receives a round's play. It is called once for each round, in order, before that round is evaluated.
     *
     * @param round the round number, from 1
     * @param x the minimiser's strategy; read-only, and valid only during the call
     * @param y the maximiser's strategy; read-only, and valid only during the call
     */
    void observe(long round, Strategy x, Strategy y);
}
