package io.saddlery.oracles.convex;

import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Minimises over any domain that has a projection. Ill-conditioned rounds use the quadratic oracle, if there is one.
 */
final class GenericMinimiser implements ModelMinimiser {
    private static final int MAX_ITERATIONS = 1_000_000;

    private final QuadraticModel model;
    private final ProjectedGradientSolver gradientSolver;
    private final @Nullable QuadraticOracle oracle;
    private final double[][] dense;
    private final double[] linear;
    private final double[] row;
    private final int[] rowIndex = new int[1];
    private final double[] unitWeight = {1};

    GenericMinimiser(QuadraticModel model, Projection projection, @Nullable QuadraticOracle oracle) {
        this.model = model;
        this.oracle = oracle;
        int dimension = model.point().length;
        gradientSolver = new ProjectedGradientSolver(model, projection);
        dense = new double[oracle == null ? 0 : dimension][dimension];
        linear = new double[dimension];
        row = new double[model.matrix().getPaddedDimension()];
    }

    @Override
    public void invalidate(boolean all) {
        gradientSolver.resetStepSize();
    }

    @Override
    public void updateMinimum(double[] v, double squaredNorm, double weight) {
        if (gradientSolver.minimise(oracle == null ? MAX_ITERATIONS : 200 + 20 * linear.length) >= 0) {
            return;
        }
        if (oracle == null) {
            throw new RunFailure("the matrix norm is too ill-conditioned for a domain that has only a Euclidean"
                    + " projection: no convergence in " + MAX_ITERATIONS + " iterations with epsilon "
                    + model.matrix().getEigenvalueLowerBound() + "; raise epsilon, or use its default");
        }
        double[] point = model.point();
        double[] gradient = model.gradient();
        for (int i = 0; i < dense.length; i++) {
            Arrays.fill(row, 0);
            rowIndex[0] = i;
            model.matrix().addProduct(rowIndex, unitWeight, 1, row);
            System.arraycopy(row, 0, dense[i], 0, dense.length);
            linear[i] = gradient[i] - Vectors.dot(dense[i], point);
        }
        oracle.minimise(dense, linear, point);
        for (int i = 0; i < dense.length; i++) {
            gradient[i] = linear[i] + Vectors.dot(dense[i], point);
        }
    }

    @Override
    public void persist(State state) {
        gradientSolver.persist(state);
    }
}
