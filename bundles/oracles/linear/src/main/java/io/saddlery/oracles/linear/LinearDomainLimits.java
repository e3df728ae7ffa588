package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.numerics.matrix.MemoryCheck;

/** The input limits of these domains. */
final class LinearDomainLimits {
    static final int MAX_DIMENSION = 4_000_000;
    /** The order of a square matrix with that many entries. */
    static final int MAX_MATRIX_ORDER = 2000;

    static final double MAX_RADIUS = 1e100;

    private LinearDomainLimits() {}

    /** A matrix domain and its oracles hold about 16 copies of a point. */
    static void requireMatrixFits(int rows, int columns) {
        long dimension = (long) rows * columns;
        if (dimension > MAX_DIMENSION) {
            throw new BadInput("a " + rows + " x " + columns + " matrix has " + dimension
                    + " coordinates, and the limit is " + MAX_DIMENSION + "; make the domain smaller");
        }
        MemoryCheck.requireBytes(
                16.0 * Double.BYTES * dimension, "a domain of " + rows + " x " + columns + " matrices");
    }
}
