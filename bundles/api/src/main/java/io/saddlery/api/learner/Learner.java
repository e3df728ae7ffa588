package io.saddlery.api.learner;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;

/**
 * An online algorithm for both players. Each round calls {@link #play}, then {@link #update}. Neither allocates, unless
 * the descriptor declares {@link Descriptor.Trait#ALLOCATES}.
 */
public interface Learner extends Stateful {
    /**
     * Sets the strategies of the next round. It may be called again before the update, or after the last round, and
     * must then set the same strategies. So learn, and draw samples, only in the constructor and in {@link #update}.
     *
     * @param x receives the minimiser's strategy; valid only during the call
     * @param y receives the maximiser's strategy; valid only during the call
     */
    void play(Strategy x, Strategy y);

    /**
     * Learns from the round just played.
     *
     * @param feedback the round's play and gradients; valid only during the call
     */
    void update(Feedback feedback);

    /**
     * Discards all state and starts again from a point, which lets an ensemble reuse this instance.
     *
     * @param x the minimiser's action; read-only
     * @param y the maximiser's action; read-only
     * @return false if restarting is not supported, in which case the ensemble creates a new learner
     */
    default boolean restart(double[] x, double[] y) {
        return false;
    }
}
