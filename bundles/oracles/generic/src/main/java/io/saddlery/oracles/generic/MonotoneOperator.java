package io.saddlery.oracles.generic;

import org.jspecify.annotations.Nullable;

/** A monotone operator, evaluated only at points of its domain. */
interface MonotoneOperator {
    void apply(double[] point, double[] out);

    /** Returns the Jacobian if it is constant and known, and otherwise null. */
    default double @Nullable [][] getJacobian() {
        return null;
    }
}
