package io.saddlery.api.perturbation;

import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Loss;
import io.saddlery.api.theory.Property;

/**
 * One player's cumulative loss plus a prediction of its next loss, stored so that many linear perturbations of that sum
 * are cheap to minimise. Each request returns a new, empty instance.
 */
public interface PerturbedResponse extends Stateful {
    /** The minimiser's instance, a capability of a {@link Game}. */
    Key<PerturbedResponse> X =
            Key.guarded(PerturbedResponse.class, "x's perturbed responses", PerturbedResponseGuard::wrap);
    /** The maximiser's instance, a capability of a {@link Game}. */
    Key<PerturbedResponse> Y =
            Key.guarded(PerturbedResponse.class, "y's perturbed responses", PerturbedResponseGuard::wrap);

    /** Offered by a {@link Loss} whose cost of evaluation does not grow with the number of rounds summed. */
    Key<Property> COMPACT = Key.of(Property.class, "a loss of fixed size");

    /**
     * Selects a player's key.
     *
     * @param seat the player
     * @return {@link #X} or {@link #Y}
     */
    static Key<PerturbedResponse> key(Seat seat) {
        return seat.pick(X, Y);
    }

    /**
     * Sets the prediction to the loss of a past round. There must be no prediction yet.
     *
     * @param round the round number, from 1
     * @param opponent the opponent's strategy; read-only, and valid only during the call
     */
    void setPrediction(long round, Strategy opponent);

    /**
     * Replaces the prediction by a round's actual loss.
     *
     * @param round the round number, from 1
     * @param opponent the opponent's strategy; read-only, and valid only during the call
     * @return the prediction error: the range, over {@link #referencePoints}, of the loss minus the prediction
     */
    double addRound(long round, Strategy opponent);

    /**
     * Minimises sum(p) − ⟨σ, p⟩ for each perturbation σ. The results depend only on the saved state and σ.
     *
     * @param perturbations one σ in each row; read-only
     * @param out receives one minimiser in each row
     * @param worker the index of a {@link WorkerPool} thread; calls with different indices may run concurrently
     */
    void computeResponses(double[][] perturbations, double[][] out, int worker);

    /** {@return reference points that cover the domain; shared and read-only} */
    double[][] referencePoints();

    /** {@return the sum at each of the {@link #referencePoints}; read-only, and valid until the sum changes} */
    double[] referenceValues();

    /** {@return whether every response is one of the {@link #referencePoints}, as on a finite domain or a fine grid} */
    boolean isTabulated();

    /**
     * Lets a grid gain points near the play. It is called before {@link #setPrediction}.
     *
     * @param played the player's latest strategy; read-only
     * @param tolerance how much lower the sum must be at a new point, in units of the loss
     */
    default void refineGrid(Strategy played, double tolerance) {}
}
