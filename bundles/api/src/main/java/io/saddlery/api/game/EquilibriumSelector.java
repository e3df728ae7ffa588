package io.saddlery.api.game;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Matrix;

/** Selects one pair of strategies in a matrix game. Shared parameters are as in {@link MatrixSolver#solve}. */
public interface EquilibriumSelector {
    /** Available from any {@link Capabilities}, because it depends on no game. */
    Key<EquilibriumSelector> KEY = Key.of(EquilibriumSelector.class, "an equilibrium selector");

    /**
     * A selected pair of strategies. Its arrays are shared and read-only.
     *
     * @param solution the strategies, with xᵀAy and the payoffs of the best responses to them
     * @param rowRatings Ay
     * @param columnRatings xᵀA
     * @param gap a certified bound on the suboptimality in the selection's own objective
     */
    record Selection(Solution solution, double[] rowRatings, double[] columnRatings, double gap) {}

    /**
     * Finds each player's optimal strategy of maximum Shannon entropy. Identical strategies count as one and share its
     * probability equally, so that duplicating a strategy changes no rating.
     *
     * @param payoffs A; read-only
     * @param rowsMaximise whether the row player x maximises xᵀAy
     * @param goal when to stop
     * @return the equilibrium; its gap is the most entropy, in nats, that either player's strategy can lack
     */
    Selection findMaxEntropy(Matrix payoffs, boolean rowsMaximise, StopCriteria goal);

    /**
     * Finds the logit quantal response: x = softmax(Ay / τ) and y = softmax(−Aᵀx / τ), if rows maximise.
     *
     * @param payoffs A; read-only
     * @param rowsMaximise whether the row player x maximises xᵀAy
     * @param temperature τ, in units of the payoff; positive and finite
     * @param goal when to stop; its gap applies to the regularised game
     * @return the pair; its gap is the duality gap of the game in which each player also gains τ times its entropy
     */
    Selection findQuantalResponse(Matrix payoffs, boolean rowsMaximise, double temperature, StopCriteria goal);

    /**
     * Searches briefly for a second equilibrium.
     *
     * @param payoffs A; read-only
     * @param rowsMaximise whether the row player x maximises xᵀAy
     * @param solution an equilibrium
     * @return true if there is another; false if there is none or the search was inconclusive
     */
    boolean detectsOtherEquilibrium(Matrix payoffs, boolean rowsMaximise, Solution solution);
}
