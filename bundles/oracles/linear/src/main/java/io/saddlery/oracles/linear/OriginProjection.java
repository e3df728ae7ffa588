package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.MinNormPointSolver;
import io.saddlery.numerics.Vectors;

/** Computes where learners start in a set that has only a linear oracle: the point nearest to the origin. */
final class OriginProjection {
    /** The work limit in multiplications. A large set gets a feasible point that is only approximately the nearest. */
    static final double MAX_WORK = 1e8;

    private OriginProjection() {}

    static double[] findNearestToOrigin(int dimension, LinearOracle oracle, double maxWork) {
        double[] point = new double[dimension];
        double[] vertex = new double[dimension];
        oracle.minimise(point, vertex);
        double scale = Vectors.norm(vertex);
        if (scale > 0) {
            new MinNormPointSolver(oracle, new double[dimension], scale).project(point, maxWork);
        }
        return point;
    }

    static double[] findNearestToOrigin(int dimension, LinearOracle oracle) {
        return findNearestToOrigin(dimension, oracle, MAX_WORK);
    }
}
