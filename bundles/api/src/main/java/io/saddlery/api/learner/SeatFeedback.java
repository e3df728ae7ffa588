package io.saddlery.api.learner;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Strategy;

/** One player's view of the {@link Feedback}. It is valid only during {@link SeatLearner#update}. */
public interface SeatFeedback {
    /** {@return the game's number for this round, from 1, with which its capabilities are evaluated} */
    long round();

    /**
     * Counts the rounds that this learner has played, including this one. Use it for step sizes.
     *
     * @return {@link #round}, or less for a learner that an ensemble started later
     */
    long age();

    /** {@return the opponent's strategy in this round; read-only} */
    Strategy opponent();

    /** {@return the gradient of this player's loss at the play: ∇ₓf for x, and −∇ᵧf for y; read-only} */
    double[] gradient();

    /** {@return this player's {@link Feedback#loss}, for a learner with the trait {@code BANDIT}} */
    default double loss() {
        throw new RunFailure("this feedback has no losses");
    }

    /** {@return this player's {@link Feedback#action}, for a learner with the trait {@code BANDIT}} */
    default int action() {
        throw new RunFailure("this feedback has no drawn actions");
    }
}
