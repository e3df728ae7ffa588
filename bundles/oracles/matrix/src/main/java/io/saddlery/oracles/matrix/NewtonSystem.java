package io.saddlery.oracles.matrix;

/**
 * The linear system of a Newton step on a pair of simplices: dx / p − A dy = f and dy / q + Aᵀdx = g up to constants,
 * where dx and dy each sum to 0.
 */
interface NewtonSystem {
    record Direction(double[] x, double[] y) {}

    /** Sets the positive diagonals p and q. */
    void setScales(double[] rowScales, double[] columnScales);

    /** The result is meaningless if the solve was stopped meanwhile. */
    Direction solve(double[] f, double[] g);

    /** Whether a solve has failed, so that another method must take over. */
    default boolean isExhausted() {
        return false;
    }
}
