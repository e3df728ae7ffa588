package io.saddlery.oracles.generic;

import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.numerics.Vectors;

/**
 * Minimises a large quadratic by projected gradient steps with the step sizes of Barzilai and Borwein (1988), which is
 * much cheaper than a factorisation if the Hessian is well conditioned. Otherwise a direct oracle solves the problem.
 */
final class IterativeQuadraticOracle implements QuadraticOracle {
    /** Below this dimension a factorisation is cheaper. */
    static final int MIN_DIMENSION = 64;

    /** The iteration is abandoned unless its residual falls tenfold in this many steps, or in d/5 if that is more. */
    private static final int MIN_STEPS_PER_DIGIT = 20;

    private static final double RELATIVE_ROUNDING = 1e-15;

    private final ConstraintSet region;
    private final QuadraticOracle direct;
    private final double[] iterate;
    private final double[] gradient;
    private final double[] previousGradient;
    private final double[] displacement;

    IterativeQuadraticOracle(ConstraintSet region, QuadraticOracle direct) {
        this.region = region;
        this.direct = direct;
        iterate = new double[region.getDimension()];
        gradient = new double[iterate.length];
        previousGradient = new double[iterate.length];
        displacement = new double[iterate.length];
    }

    @Override
    public boolean minimise(double[][] hessian, double[] linear, double[] point) {
        double maxDiagonal = 0;
        for (int i = 0; i < point.length; i++) {
            maxDiagonal = Math.max(maxDiagonal, hessian[i][i]);
        }
        Vectors.copy(point, iterate);
        updateGradient(hessian, linear);
        double stepSize = 1 / maxDiagonal;
        double target = Double.POSITIVE_INFINITY;
        int maxStepsPerDigit = Math.max(MIN_STEPS_PER_DIGIT, point.length / 5);
        for (int stalledCount = 0;
                stalledCount < maxStepsPerDigit && stepSize > 0 && stepSize < Double.POSITIVE_INFINITY;
                stalledCount++) {
            double residual = takeStep(stepSize) / stepSize;
            updateGradient(hessian, linear);
            if (residual <= RELATIVE_ROUNDING * maxDiagonal * Vectors.maxAbs(iterate)) {
                // A small step in one scale can hide a slope in another, so the certificate decides.
                if (region.boundSuboptimality(iterate, gradient, 0) > computeRoundingBound(hessian, linear)) {
                    break;
                }
                Vectors.copy(iterate, point);
                return true;
            }
            if (residual < target) {
                target = residual / 10;
                stalledCount = 0;
            }
            Vectors.addScaled(-1, gradient, previousGradient);
            stepSize = -Vectors.dot(displacement, displacement) / Vectors.dot(displacement, previousGradient);
        }
        return direct.minimise(hessian, linear, point);
    }

    /** Returns the maximum change of a coordinate. */
    private double takeStep(double stepSize) {
        Vectors.copy(iterate, displacement);
        Vectors.addScaled(-stepSize, gradient, iterate);
        region.project(iterate);
        for (int i = 0; i < iterate.length; i++) {
            displacement[i] = iterate[i] - displacement[i];
        }
        return Vectors.maxAbs(displacement);
    }

    private void updateGradient(double[][] hessian, double[] linear) {
        Vectors.copy(gradient, previousGradient);
        Vectors.multiply(hessian, iterate, gradient);
        Vectors.addScaled(1, linear, gradient);
    }

    /** The suboptimality bound that rounding error in the gradient alone would cause. */
    private double computeRoundingBound(double[][] hessian, double[] linear) {
        double squaredTerms = 0;
        for (int i = 0; i < iterate.length; i++) {
            double term = Math.abs(linear[i]) + hessian[i][i] * Math.abs(iterate[i]);
            squaredTerms += term * term;
        }
        return RELATIVE_ROUNDING * Math.sqrt(squaredTerms) * region.getLengthScale(iterate);
    }
}
