package io.saddlery.api.learner;

import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;

/** An online algorithm for one player, which always minimises its own loss. The rules of {@link Learner} apply. */
public interface SeatLearner extends Stateful {
    /**
     * Sets the strategy of the next round, and changes no state.
     *
     * @param out receives the strategy; valid only during the call
     */
    void play(Strategy out);

    /**
     * Learns from the round just played.
     *
     * @param feedback the gradient and the opponent's play; valid only during the call
     */
    void update(SeatFeedback feedback);

    /**
     * Discards all state and starts again from a point, which lets an ensemble reuse this instance.
     *
     * @param point the next play; read-only
     * @return false if restarting is not supported, in which case the ensemble creates a new learner
     */
    default boolean restart(double[] point) {
        return false;
    }
}
