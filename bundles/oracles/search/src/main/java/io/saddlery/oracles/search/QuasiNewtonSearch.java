package io.saddlery.oracles.search;

import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Minimises a convex loss under a sequence of linear perturbations by the BFGS method. A perturbation does not change
 * the curvature, so each search starts with the previous one's point and inverse Hessian, and takes few steps. It
 * handles only minimisers inside the domain at which the loss is smooth. Not thread-safe.
 */
final class QuasiNewtonSearch {
    static final int MAX_DIMENSION = 256;

    private static final int MAX_ITERATIONS = 60;
    private static final int MAX_BACKTRACKS = 8;
    private static final int MAX_INFEASIBLE_STEPS = 3;
    private static final double ARMIJO_FRACTION = 1e-4;

    /** The required reduction of the gradient's norm. It keeps a poor Hessian from ending a search early. */
    private static final double GRADIENT_REDUCTION = 0.1;

    private final Loss loss;
    private final double lengthScale;
    private final double[][] inverseHessian;
    private final double[] point;
    private final double[] gradient;
    private final double[] residual;
    private final double[] step;
    private final double[] trial;
    private final double[] product;
    private double value;
    private boolean hasCurvature;
    private int infeasibleCount;

    QuasiNewtonSearch(Loss loss, double lengthScale) {
        this.loss = loss;
        this.lengthScale = lengthScale;
        int dimension = loss.domain().dimension();
        inverseHessian = new double[dimension][dimension];
        point = new double[dimension];
        gradient = new double[dimension];
        residual = new double[dimension];
        step = new double[dimension];
        trial = new double[dimension];
        product = new double[dimension];
    }

    /** Discards the curvature, and moves to {@code start}. */
    void restart(double[] start) {
        Vectors.copy(start, point);
        value = loss.value(point);
        loss.gradient(point, gradient);
        hasCurvature = false;
    }

    /**
     * Minimises loss(p) − ⟨perturbation, p⟩, and returns whether it converged. Only then is {@code out} written.
     *
     * @param tolerance the search stops when a step's predicted decrease is below this fraction of the total decrease
     */
    boolean minimise(double[] perturbation, double tolerance, double[] out) {
        double initialValue = value - Vectors.dot(perturbation, point);
        double initialNorm = updateResidual(perturbation);
        double norm = initialNorm;
        infeasibleCount = 0;
        if (!hasCurvature) {
            setScaledIdentity(lengthScale / 16 / norm);
        }
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            Vectors.multiply(inverseHessian, residual, step);
            double predictedDecrease = Vectors.dot(residual, step);
            double decrease = initialValue - (value - Vectors.dot(perturbation, point));
            if (predictedDecrease <= tolerance * decrease && norm <= GRADIENT_REDUCTION * initialNorm) {
                Vectors.copy(point, out);
                return true;
            }
            if (!searchLine(perturbation, predictedDecrease)) {
                return false;
            }
            updateInverseHessian();
            norm = updateResidual(perturbation);
        }
        return false;
    }

    private double updateResidual(double[] perturbation) {
        Vectors.copy(gradient, residual);
        Vectors.addScaled(-1, perturbation, residual);
        return Vectors.norm(residual);
    }

    /** Moves the point by −{@link #step}, halved until it is feasible and meets the Armijo condition. */
    private boolean searchLine(double[] perturbation, double predictedDecrease) {
        double requiredDecrease = ARMIJO_FRACTION * predictedDecrease;
        for (int k = 0; k < MAX_BACKTRACKS && requiredDecrease > 0; k++) {
            Vectors.copy(point, trial);
            Vectors.addScaled(-1, step, trial);
            if (loss.domain().violation(trial) <= 0) {
                double trialValue = loss.value(trial);
                if (Double.isFinite(trialValue)
                        && trialValue + Vectors.dot(perturbation, step) <= value - requiredDecrease) {
                    value = trialValue;
                    Vectors.copy(trial, point);
                    return true;
                }
            } else if (++infeasibleCount > MAX_INFEASIBLE_STEPS) {
                return false;
            }
            Vectors.scale(0.5, step);
            requiredDecrease /= 2;
        }
        return false;
    }

    /** Recomputes the gradient after a step. The update is unchanged if the step and the change are both negated. */
    private void updateInverseHessian() {
        double[] change = trial;
        Vectors.copy(gradient, change);
        loss.gradient(point, gradient);
        Vectors.addScaled(-1, gradient, change);
        double curvature = Vectors.dot(step, change);
        if (!(curvature > 0)) {
            return;
        }
        if (!hasCurvature) {
            setScaledIdentity(Vectors.dot(step, step) / curvature);
            hasCurvature = true;
        }
        Vectors.multiply(inverseHessian, change, product);
        Vectors.addScaled(-(1 + Vectors.dot(change, product) / curvature) / 2, step, product);
        Vectors.addOuter(-1 / curvature, step, step.length, product, step.length, inverseHessian);
        Vectors.addOuter(-1 / curvature, product, step.length, step, step.length, inverseHessian);
    }

    private void setScaledIdentity(double scale) {
        for (int i = 0; i < inverseHessian.length; i++) {
            Arrays.fill(inverseHessian[i], 0);
            inverseHessian[i][i] = scale;
        }
    }
}
