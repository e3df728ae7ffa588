package io.saddlery.api.game;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Matrix;

/** Solves zero-sum matrix games. */
@FunctionalInterface
public interface MatrixSolver {
    /** Available from any {@link Capabilities}, because it depends on no game. */
    Key<MatrixSolver> KEY = Key.of(MatrixSolver.class, "a matrix game solver");

    /**
     * Finds an equilibrium of xᵀAy.
     *
     * @param payoffs A; read-only
     * @param rowsMaximise whether the row player x maximises xᵀAy
     * @param goal when to stop; its gap is relative to the scale of the entries
     * @return the value of xᵀAy, and strategies that each have one atom: the vector of probabilities
     */
    Solution solve(Matrix payoffs, boolean rowsMaximise, StopCriteria goal);
}
