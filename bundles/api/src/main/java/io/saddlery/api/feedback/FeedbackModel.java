package io.saddlery.api.feedback;

import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;

/**
 * Determines what a learner observes. Metrics always use the exact game. Under any model but {@link Exact}, a learner
 * has no access to the game's rounds except through the model. The engine never calls a model concurrently.
 */
public sealed interface FeedbackModel extends Stateful {
    /** Saves nothing. A model that has state of its own must override this. */
    @Override
    default void persist(State state) {}

    /** Full information: the learner may use every capability of the game on the rounds that it has played. */
    record Exact() implements FeedbackModel {}

    /** A model that answers the gradient at the play, and every other operator call of the learner. */
    @FunctionalInterface
    non-sealed interface Gradients extends FeedbackModel {
        /**
         * Observes the operator once, without allocating.
         *
         * @param round the round, from 1
         * @param x x's strategy, or the point at which the learner calls the operator; read-only
         * @param y the same for y
         * @param random a stream positioned for this call, independent of every other call and of the learner's streams
         * @param fx receives the observation of ∇ₓf
         * @param fy receives the observation of −∇ᵧf
         */
        void observe(long round, Strategy x, Strategy y, RandomStream random, double[] fx, double[] fy);
    }

    /** A model that reveals only each player's own loss. Its learners must declare the trait {@code BANDIT}. */
    @FunctionalInterface
    non-sealed interface Losses extends FeedbackModel {
        /**
         * Observes a round's losses, without allocating.
         *
         * @param round the round, from 1
         * @param x x's strategy; read-only
         * @param y y's strategy; read-only
         * @param random a stream positioned for this call, independent of every other call and of the learner's streams
         * @param actions receives, for x and then y, the index of the action drawn on a simplex, or −1 on other domains
         * @param losses receives the loss of x and then of y, which are f and −f if there is no noise
         */
        void observe(long round, Strategy x, Strategy y, RandomStream random, int[] actions, double[] losses);
    }
}
