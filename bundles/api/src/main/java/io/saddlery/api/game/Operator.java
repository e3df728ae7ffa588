package io.saddlery.api.game;

import io.saddlery.api.Key;

/** The operator F = (∇ₓf, −∇ᵧf), which holds the gradient of each player's own loss. */
@FunctionalInterface
public interface Operator {
    /** Offered by a variational inequality, and derived for every {@link Game} that offers a {@link Payoff}. */
    Key<Operator> KEY = Key.guarded(
            Operator.class, "the operator at any point", (operator, roundCheck) -> (round, x, y, fx, fy) -> {
                roundCheck.accept(round);
                operator.apply(round, x, y, fx, fy);
            });

    /**
     * Evaluates the operator, without allocating.
     *
     * @param round the round number, from 1
     * @param x the minimiser's action; read-only
     * @param y the maximiser's action; read-only
     * @param fx receives ∇ₓf
     * @param fy receives −∇ᵧf
     */
    void apply(long round, double[] x, double[] y, double[] fx, double[] fy);
}
