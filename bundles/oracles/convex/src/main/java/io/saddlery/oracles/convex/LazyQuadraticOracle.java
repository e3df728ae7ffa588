package io.saddlery.oracles.convex;

import io.saddlery.api.domain.QuadraticOracle;
import org.jspecify.annotations.Nullable;

/**
 * The quadratic oracle of a {@link ConstraintSet}. Its d² workspace is allocated at the first call, since many callers never
 * use it.
 */
final class LazyQuadraticOracle implements QuadraticOracle {
    /** Each further ball multiplies the work by about ten. */
    static final int MAX_BALLS = 3;

    private final ConstraintSet constraints;
    private @Nullable QuadraticOracle solver;

    LazyQuadraticOracle(ConstraintSet constraints) {
        this.constraints = constraints;
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] point) {
        if (solver == null) {
            solver = constraints.dimension() <= CachedFaceOracle.MAX_DIMENSION
                    ? createCachingSolver(constraints)
                    : createSolver(constraints);
        }
        return solver.minimise(hessian, linear, point);
    }

    static CachedFaceOracle createCachingSolver(ConstraintSet constraints) {
        return new CachedFaceOracle(constraints, createSolver(constraints));
    }

    private static QuadraticOracle createSolver(ConstraintSet constraints) {
        if (constraints.isBall()) {
            return new BallQuadraticOracle(
                    constraints.dimension(), constraints.parts().getFirst().radius());
        }
        QuadraticOracle oracle = new PolyhedralQuadraticOracle(constraints);
        for (ConstraintSet.Part ball : constraints.getBalls()) {
            oracle = new BallConstrainedOracle(oracle, ball, constraints.dimension());
        }
        return oracle;
    }
}
