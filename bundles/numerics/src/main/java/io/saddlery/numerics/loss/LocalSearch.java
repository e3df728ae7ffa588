package io.saddlery.numerics.loss;

import io.saddlery.numerics.Vectors;

/**
 * Finds a local minimum by projected gradient descent with the step sizes of Barzilai and Borwein (1988) and Armijo
 * backtracking. The result is an estimate. It does not allocate after construction, and is not thread-safe.
 */
public final class LocalSearch {
    private static final int MAX_ITERATIONS = 400;
    private static final int MAX_BACKTRACKS = 40;
    private static final double ARMIJO_FRACTION = 1e-4;
    /** An iterate with a larger norm is taken to show that the objective is unbounded below. */
    private static final double DIVERGENCE_NORM = 1e50;

    private final SearchDomain domain;
    private final double[] gradient;
    private final double[] previousGradient;
    private final double[] displacement;
    private final double[] trial;

    public LocalSearch(SearchDomain domain) {
        this.domain = domain;
        gradient = new double[domain.dimension()];
        previousGradient = new double[gradient.length];
        displacement = new double[gradient.length];
        trial = new double[gradient.length];
    }

    /**
     * Minimises {@code objective} locally. Its gradient is requested only at the point that was last evaluated.
     *
     * @param point a feasible start point, overwritten with the last iterate
     * @param tolerance the search stops when a step's predicted decrease is below this fraction of the total decrease;
     *     0 continues to machine precision
     * @return the value at {@code point}, or negative infinity if the iterates diverge
     */
    public double minimise(Objective objective, double[] point, double tolerance) {
        double initialValue = objective.evaluate(point);
        double value = initialValue;
        if (!Double.isFinite(value)) {
            return value;
        }
        updateGradient(objective, point);
        double stepSize = domain.getLengthScale() / 16 / Vectors.norm(gradient);
        for (int k = 0; k < MAX_ITERATIONS && Double.isFinite(stepSize) && Double.isFinite(value); k++) {
            domain.computeStep(point, gradient, stepSize, trial);
            for (int i = 0; i < displacement.length; i++) {
                displacement[i] = trial[i] - point[i];
            }
            double predictedDecrease = -Vectors.dot(gradient, displacement);
            if (!(predictedDecrease > Math.max(Math.ulp(value), tolerance * (initialValue - value)))) {
                break;
            }
            double trialValue = backtrack(objective, point, value, predictedDecrease);
            if (!(trialValue < value)) {
                break;
            }
            value = trialValue;
            Vectors.copy(trial, point);
            if (!domain.isBounded() && Vectors.norm(point) > DIVERGENCE_NORM) {
                return Double.NEGATIVE_INFINITY;
            }
            Vectors.copy(gradient, previousGradient);
            updateGradient(objective, point);
            stepSize = computeNextStepSize(stepSize);
        }
        return value;
    }

    /** Halves the displacement until the Armijo condition holds, and returns the value at the trial point. */
    private double backtrack(Objective objective, double[] point, double value, double predictedDecrease) {
        double required = ARMIJO_FRACTION * predictedDecrease;
        double negligible = ARMIJO_FRACTION * Math.ulp(value);
        double trialValue = objective.evaluate(trial);
        for (int k = 0; k < MAX_BACKTRACKS && trialValue > value - required && required > negligible; k++) {
            required /= 2;
            for (int i = 0; i < displacement.length; i++) {
                displacement[i] /= 2;
                trial[i] = point[i] + displacement[i];
            }
            trialValue = objective.evaluate(trial);
        }
        return trialValue;
    }

    private double computeNextStepSize(double stepSize) {
        double curvature = Vectors.dot(gradient, displacement) - Vectors.dot(previousGradient, displacement);
        double next = curvature > 0 ? Vectors.dot(displacement, displacement) / curvature : 4 * stepSize;
        return domain.isBounded() ? Math.min(next, 1e3 * domain.diameter() / Vectors.norm(gradient)) : next;
    }

    /** An infinite derivative, such as a logarithm's at the boundary, still gives a descent direction. */
    private void updateGradient(Objective objective, double[] point) {
        objective.computeGradient(point, gradient);
        if (!Vectors.allFinite(gradient)) {
            for (int i = 0; i < gradient.length; i++) {
                gradient[i] = Double.isInfinite(gradient[i]) ? Math.signum(gradient[i]) : 0;
            }
        }
    }
}
