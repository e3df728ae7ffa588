package io.saddlery.api.metric;

import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;

/** Accumulates a summary of a run, round by round. */
public interface Observer extends Stateful {
    /**
     * Receives a round's play, without allocating. It is called once for each round, in order.
     *
     * @param round the round number, from 1
     * @param x the minimiser's strategy; read-only, and valid only during the call
     * @param y the maximiser's strategy; read-only, and valid only during the call
     */
    void observe(long round, Strategy x, Strategy y);
}
