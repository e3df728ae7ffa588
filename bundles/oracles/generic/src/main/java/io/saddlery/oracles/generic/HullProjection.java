package io.saddlery.oracles.generic;

import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.MinNormPointSolver;
import io.saddlery.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/** Projects onto a domain that has only a linear oracle. The solver is allocated on first use. */
final class HullProjection implements Projection {
    private final Domain domain;
    private final LinearOracle oracle;
    private final double[] origin;
    private @Nullable MinNormPointSolver solver;

    HullProjection(Domain domain, LinearOracle oracle) {
        this.domain = domain;
        this.oracle = oracle;
        origin = domain.start();
    }

    void clearWarmStart() {
        if (solver != null) {
            solver.clear();
        }
    }

    @Override
    public void project(double[] point) {
        if (domain.diameter() == 0) {
            Vectors.copy(origin, point);
            return;
        }
        if (solver == null) {
            solver = new MinNormPointSolver(oracle, origin, domain.diameter());
        }
        solver.project(point);
    }
}
