package io.saddlery.oracles.convex;

import io.saddlery.numerics.LanczosRecurrence;
import io.saddlery.numerics.LanczosRecurrence.SymmetricOperator;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Minimises a convex quadratic over a ball, in a Krylov space that grows until the residual is at rounding level
 * (Gould, Lucidi, Roma and Toint, 1999). The minimiser is (A + μI)⁻¹b for the smallest μ ≥ 0 that puts it in the ball.
 * For a semidefinite A it lies in the Krylov space of b, so a breakdown of the recurrence means that it is exact.
 */
final class TrustRegionSolver {
    private static final double EPSILON = 2.3e-16;
    private static final int MAX_NEWTON_ITERATIONS = 100;

    /** Vectors are multiplied by this power of two, which brings the radius near 1. */
    private final double normaliser;

    private final double radius;
    private final boolean inverse;
    private final LanczosRecurrence lanczos;
    /** The solution in the Lanczos basis. */
    private final double[] coefficients;

    private final double[] derivative;
    private double normEstimate;
    private double multiplier;

    /** With {@code inverse}, {@link #solve} takes A⁻¹ and A⁻¹b, and needs few steps if μ is small relative to A. */
    TrustRegionSolver(int dimension, double radius, boolean inverse) {
        normaliser = Vectors.computeNormaliser(radius);
        this.radius = radius * normaliser;
        this.inverse = inverse;
        lanczos = new LanczosRecurrence(dimension);
        coefficients = new double[dimension];
        derivative = new double[dimension];
    }

    /** Replaces {@code vector}, which holds b, by the minimiser, and returns μ. */
    double solve(SymmetricOperator matrix, double[] vector) {
        double length = Vectors.norm(vector) * normaliser;
        if (length == 0 || (inverse && length <= radius)) {
            return 0;
        }
        lanczos.restart(vector);
        normEstimate = 0;
        multiplier = 0;
        double residual;
        do {
            lanczos.extend(matrix);
            int last = lanczos.size() - 1;
            normEstimate = Math.max(normEstimate, Math.hypot(lanczos.getDiagonal(last), lanczos.getResidualNorm()));
            solveSecularEquation(length);
            residual = lanczos.getResidualNorm() * Math.abs(coefficients[last]) * (inverse ? multiplier : 1);
        } while (lanczos.size() < vector.length
                && residual > EPSILON * length
                && lanczos.getResidualNorm() > EPSILON * normEstimate);
        lanczos.combineBasis(coefficients, vector);
        Vectors.scale(Math.min(1, radius / Vectors.norm(vector)) / normaliser, vector);
        return multiplier;
    }

    /** Finds μ by Newton's method on 1/‖coefficients‖, which is concave in μ (Moré and Sorensen, 1983). */
    private void solveSecularEquation(double length) {
        double minMultiplier = inverse ? 0 : Math.max(EPSILON * normEstimate, length / radius - 3 * normEstimate);
        multiplier = Math.max(multiplier, minMultiplier);
        for (int iteration = 0; iteration < MAX_NEWTON_ITERATIONS; iteration++) {
            if (!lanczos.factorShifted(inverse ? 1 : multiplier, inverse ? multiplier : 1)) {
                multiplier *= 4;
                minMultiplier = multiplier;
                continue;
            }
            Arrays.fill(coefficients, 0, lanczos.size(), 0);
            coefficients[0] = length;
            lanczos.solveShifted(coefficients);
            double squaredNorm = Vectors.dot(coefficients, coefficients, lanczos.size());
            double excess = Math.sqrt(squaredNorm) / radius - 1;
            double next = Math.max(minMultiplier, multiplier + excess * squaredNorm / computeDecreaseRate());
            if (Math.abs(excess) <= 2 * EPSILON
                    || !(Math.abs(next - multiplier) > EPSILON * multiplier)
                    || (iteration > 1 && excess < 0)) {
                return;
            }
            multiplier = next;
        }
    }

    /** The rate at which ½‖coefficients‖² decreases as μ increases. */
    private double computeDecreaseRate() {
        if (inverse) {
            lanczos.multiplyTridiagonal(coefficients, derivative);
        } else {
            System.arraycopy(coefficients, 0, derivative, 0, lanczos.size());
        }
        lanczos.solveShifted(derivative);
        return Vectors.dot(coefficients, derivative, lanczos.size());
    }
}
