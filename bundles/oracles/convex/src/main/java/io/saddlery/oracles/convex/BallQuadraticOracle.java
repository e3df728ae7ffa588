package io.saddlery.oracles.convex;

import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.LanczosRecurrence;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Minimises a convex quadratic over a ball; of several minimisers it returns the shortest. The problem is scaled by
 * powers of two so that the radius and the larger of its two terms are near 1.
 */
final class BallQuadraticOracle implements QuadraticOracle, LanczosRecurrence.SymmetricOperator {
    private final int radiusExponent;
    private final TrustRegionSolver solver;
    private double[][] matrix = new double[0][];
    private double matrixScale;

    BallQuadraticOracle(int dimension, double radius) {
        radiusExponent = Math.getExponent(radius);
        solver = new TrustRegionSolver(dimension, Math.scalb(radius, -radiusExponent), false);
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] point) {
        int exponent = Math.max(Double.MIN_EXPONENT, Math.getExponent(Vectors.maxAbs(linear)) - radiusExponent);
        for (int i = 0; i < point.length; i++) {
            exponent = Math.max(exponent, Math.getExponent(hessian[i][i]));
        }
        matrix = hessian;
        matrixScale = Math.scalb(1.0, -exponent);
        for (int i = 0; i < point.length; i++) {
            point[i] = -Math.scalb(linear[i], -exponent - radiusExponent);
        }
        if (Vectors.maxAbs(point) < 1e-290) {
            // The linear term is negligible, and the reciprocal of its norm could overflow.
            Arrays.fill(point, 0);
        }
        solver.solve(this, point);
        Vectors.scale(Math.scalb(1.0, radiusExponent), point);
        return true;
    }

    @Override
    public void apply(double[] vector, double[] out) {
        Vectors.multiply(matrix, vector, out);
        Vectors.scale(matrixScale, out);
    }
}
