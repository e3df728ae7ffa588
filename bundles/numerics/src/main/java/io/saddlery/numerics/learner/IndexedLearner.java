package io.saddlery.numerics.learner;

import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatFeedback;

/**
 * An algorithm written once for one player or for both, which addresses its players by index: 0 for x and 1 for y, or
 * 0 for the only player. {@link LearnerAdapters} converts it to either learner interface.
 */
public interface IndexedLearner extends Stateful {
    /** Writes the player's strategy for the next round to {@code out}. */
    void play(int player, Strategy out);

    /** Receives one player's feedback, which is valid until {@link #finishRound} returns. Called in index order. */
    void observe(int player, SeatFeedback feedback);

    /**
     * Called after every player has observed the round.
     *
     * @param canEvaluateGame true if the learner controls both players and the round's function is available, so that
     *     it may evaluate the game at points other than the play
     */
    default void finishRound(long round, boolean canEvaluateGame) {}

    /** Resets the player to {@code point}, and returns false if that is not supported. Called in index order. */
    default boolean restart(int player, double[] point) {
        return false;
    }
}
