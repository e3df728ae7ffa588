package io.saddlery.api.learner;

import io.saddlery.api.Descriptor;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;

/**
 * What a {@link Learner} is told after a round. Its strategies and arrays are read-only, and valid only during {@link
 * Learner#update}.
 */
public interface Feedback {
    /** {@return the game's number for this round, from 1, with which its capabilities are evaluated} */
    long round();

    /**
     * Counts the rounds that this learner has played, including this one. Use it for step sizes.
     *
     * @return {@link #round}, or less for a learner that an ensemble started later
     */
    long age();

    /**
     * Returns a player's strategy in this round.
     *
     * @param seat the player
     * @return the strategy; read-only
     */
    Strategy played(Seat seat);

    /**
     * Returns the gradient of a player's own loss at the play, or its expectation if the play is mixed.
     *
     * @param seat the player
     * @return ∇ₓf for x, and −∇ᵧf for y; read-only
     * @throws RunFailure if the gradient is not finite
     */
    double[] gradient(Seat seat);

    /**
     * Returns a player's own loss: at its drawn {@link #action} on a simplex, and otherwise at its play.
     *
     * @param seat the player
     * @return f for x, and −f for y
     * @throws RunFailure unless the learner declares {@link Descriptor.Trait#BANDIT}
     */
    default double loss(Seat seat) {
        throw new RunFailure("this feedback has no losses");
    }

    /**
     * Returns the action at which a player's {@link #loss} was observed.
     *
     * @param seat the player
     * @return an index drawn from the play on a simplex, or −1 on other domains
     * @throws RunFailure unless the learner declares {@link Descriptor.Trait#BANDIT}
     */
    default int action(Seat seat) {
        throw new RunFailure("this feedback has no drawn actions");
    }

    /** {@return whether the feedback model gives only losses, so that {@link #gradient} fails} */
    default boolean hasOnlyLosses() {
        return false;
    }

    /** {@return whether a live caller sent only this round's gradients, so that the round cannot be evaluated} */
    default boolean hasOnlyGradients() {
        return false;
    }
}
