package io.saddlery.oracles.convex;

import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Minimises a convex quadratic over bounds and sums. The factorisation is reused while Hessian and face are unchanged.
 */
final class PolyhedralQuadraticOracle implements QuadraticOracle {
    private final ConstraintSet constraints;
    private final double[][] matrix;
    private final double[] point;
    private final double[] gradient;
    private final boolean[] wasInterior;
    private final ActiveSetSolver activeSet;
    private boolean factored;

    PolyhedralQuadraticOracle(ConstraintSet constraints) {
        this.constraints = constraints;
        int dimension = constraints.dimension();
        matrix = new double[dimension][dimension];
        point = new double[dimension];
        gradient = new double[dimension];
        wasInterior = new boolean[dimension];
        activeSet = new ActiveSetSolver(constraints, new DenseHessian(matrix), point, gradient);
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] start) {
        Vectors.copy(start, point);
        loadHessian(hessian);
        // Later passes recompute the gradient, which is iterative refinement of the first.
        for (int pass = 0; pass < 4; pass++) {
            constraints.restoreFeasibility(point);
            factorIfChanged();
            recomputeGradient(linear);
            boolean bounded = activeSet.minimise(0);
            factored = activeSet.getChangeCount() == 0;
            if (!bounded) {
                return false;
            }
            if (factored && pass > 0) {
                break;
            }
        }
        Vectors.copy(point, start);
        return true;
    }

    private void loadHessian(double[][] hessian) {
        for (int i = 0; i < matrix.length; i++) {
            if (!Arrays.equals(hessian[i], matrix[i])) {
                System.arraycopy(hessian[i], 0, matrix[i], 0, matrix.length);
                factored = false;
            }
        }
    }

    private void factorIfChanged() {
        for (int i = 0; i < point.length; i++) {
            boolean interior = constraints.isInterior(i, point[i]);
            factored &= interior == wasInterior[i];
            wasInterior[i] = interior;
        }
        if (!factored) {
            activeSet.getFace().factorAt(point, activeSet.getStepBuffer());
        }
    }

    /** Recomputes the gradient, and bounds each entry's rounding error separately so that a small one is not lost. */
    private void recomputeGradient(double[] linear) {
        double weightedNorm = 0;
        for (int i = 0; i < point.length; i++) {
            gradient[i] = linear[i] + Vectors.dot(matrix[i], point);
            weightedNorm += Math.sqrt(Math.max(0, matrix[i][i])) * Math.abs(point[i]);
        }
        for (int i = 0; i < point.length; i++) {
            activeSet.getGradientErrors()[i] =
                    1e-15 * (Math.abs(linear[i]) + Math.sqrt(Math.max(0, matrix[i][i])) * weightedNorm);
        }
    }
}
