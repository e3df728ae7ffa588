package io.saddlery.api.domain;

import io.saddlery.api.Key;
import io.saddlery.api.Stateful;

/**
 * Maintains the minimiser z, over a domain, of a quadratic whose Hessian A is a multiple of the identity (the ridge)
 * plus rank-one terms. This is the exact projection in the norm of A that Newton learners need. In d dimensions, a term
 * costs about d² operations and does not allocate.
 */
public interface IncrementalQuadraticSolver extends Stateful {
    /** A capability of a {@link Domain}. */
    Key<Factory> KEY = Key.of(Factory.class, "a projection in a matrix norm");

    /** Creates solvers for one domain. */
    @FunctionalInterface
    interface Factory {
        /**
         * Creates a solver, in the state that {@link IncrementalQuadraticSolver#restart} leaves.
         *
         * @param split the sizes of the diagonal blocks of A, which sum to the dimension
         * @param start a point of the domain
         * @return a new solver
         */
        IncrementalQuadraticSolver create(int[] split, double[] start);
    }

    /** {@return z: the internal array, which is read-only and changes with each term} */
    double[] currentMinimiser();

    /**
     * Replaces the quadratic by ½‖u − start‖².
     *
     * @param start a point of the domain; read-only
     */
    void restart(double[] start);

    /**
     * Changes the ridge of A by adding a term that is centred on z. It costs about d³ operations.
     *
     * @param epsilon the new ridge, greater than 0
     */
    void setRidge(double epsilon);

    /** Replaces the quadratic by ½(u − z)ᵀA(u − z), which discards the linear parts of earlier terms. */
    void recentre();

    /**
     * Adds coefficient · ⟨v, u⟩ + ½ Σ ⟨v_b, u_b − z_b⟩², summed over the blocks b, and moves z to the new minimiser.
     *
     * @param v the vector of the term; read-only
     * @param coefficient the factor of the linear part
     */
    void addTerm(double[] v, double coefficient);
}
