package io.saddlery.api.learner;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.game.Game;

/**
 * Predicts a player's next gradient, for optimistic learners. A game that has a forecast offers one, and so may an
 * oracle. Each request returns a new instance.
 */
@FunctionalInterface
public interface Predictor extends Stateful {
    /** The predictor of ∇ₓf, a capability of a {@link Game}. */
    Key<Predictor> X = Key.of(Predictor.class, "a predictor of x's gradients");
    /** The predictor of −∇ᵧf, a capability of a {@link Game}. */
    Key<Predictor> Y = Key.of(Predictor.class, "a predictor of y's gradients");

    /**
     * Selects a player's key.
     *
     * @param seat the player
     * @return {@link #X} or {@link #Y}
     */
    static Key<Predictor> key(Seat seat) {
        return seat.pick(X, Y);
    }

    /**
     * Updates the prediction. It is called once after each round.
     *
     * @param round the round just played, from 1
     * @param age the number of rounds that the learner has played; 1 after a restart
     * @param gradient the gradient of the player's own loss in that round; read-only
     * @param prediction holds the prediction for that round, initially 0, and receives that for the next
     */
    void predict(long round, long age, double[] gradient, double[] prediction);

    /** Saves nothing. A predictor that has state of its own must override this. */
    @Override
    default void persist(State state) {}
}
