package io.saddlery.numerics.market;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Minimises J(u) = −Σ w_t ln⟨r_t, u⟩ + W ln ψ(u) + ⟨l, u⟩ / ψ(u) over u ≥ 0, where W = Σ w_t and
 * ψ(u) = Σ uᵢ + δ |uᵢ − 1|, by Newton steps on a working set of assets.
 *
 * <p>With δ = 0 that is the best rebalanced portfolio against a linear term l, and u is kept on the simplex. With
 * δ above 0 and no l it is the saddle point's exposure, x / y. Within a step each uᵢ stays on one
 * side of 1, where ψ is linear, so the step is a quadratic programme on a box.
 */
public final class ExposureNewtonSolver {
    /** Derivatives are sums of positive terms, whose relative rounding error lies between these tolerances. */
    private static final double TIGHT_TOLERANCE = 0x1p-50;

    private static final double LOOSE_TOLERANCE = 1e-12;

    private static final int MAX_STEPS = 2000;
    private static final int MIN_ENTERING_ASSETS = 6;

    private final LogWealthObjective objective;
    private final double spread;
    private final double[] marginals;
    private final double[] violations;
    private final double[] linear;
    private final double[] change;
    private final int[] workingSet;
    private final int[] others;
    private final BoxQuadraticSolver model = new BoxQuadraticSolver();
    private double[] u = {};
    private double weight;
    private double psi;
    private double meanLinear;
    private int workingCount;

    public ExposureNewtonSolver(LogWealthObjective objective, double spread) {
        this.objective = objective;
        this.spread = spread;
        marginals = new double[objective.countAssets()];
        violations = new double[marginals.length];
        linear = new double[marginals.length];
        change = new double[marginals.length];
        workingSet = new int[marginals.length];
        others = new int[marginals.length];
    }

    /** Returns l, which the caller may fill in. */
    public double[] getLinearTerm() {
        return linear;
    }

    /** The {@link LogWealthObjective#computeMarginals} at the last stop check; with δ = 0, upper bounds for excluded assets. */
    public double[] getMarginals() {
        return marginals;
    }

    /** Moves the point to the minimum, and returns whether it converged before it was asked to stop. */
    public boolean minimise(double[] point, BooleanSupplier shouldStop) {
        u = point;
        weight = objective.sumWeights();
        double scale = weight + Vectors.maxAbs(linear);
        double previous = Double.POSITIVE_INFINITY;
        double fullCheckThreshold = previous;
        workingCount = 0;
        for (int steps = 0; ; steps++) {
            evaluatePoint();
            double maxViolation = computeViolation(workingSet, workingCount);
            double tolerance = (maxViolation < previous / 2 ? TIGHT_TOLERANCE : LOOSE_TOLERANCE) * scale;
            if (maxViolation <= Math.max(tolerance, fullCheckThreshold) || steps == MAX_STEPS || steps % 8 == 0) {
                maxViolation = Math.max(maxViolation, computeOtherViolations());
                tolerance = (maxViolation < previous / 2 ? TIGHT_TOLERANCE : LOOSE_TOLERANCE) * scale;
                if (maxViolation <= tolerance || steps == MAX_STEPS || shouldStop.getAsBoolean()) {
                    return maxViolation <= tolerance;
                }
                fullCheckThreshold = selectWorkingSet() ? maxViolation / 4 : 0;
            } else {
                selectWorkingSet();
            }
            previous = maxViolation;
            takeStep();
        }
    }

    private void evaluatePoint() {
        psi = 0;
        for (double exposure : u) {
            psi += exposure + spread * Math.abs(exposure - 1);
        }
        if (spread == 0) {
            Vectors.scale(1 / psi, u);
            psi = 1;
        }
        meanLinear = Vectors.dot(linear, u);
        objective.evaluateAt(u);
        Arrays.fill(violations, -1);
    }

    private double computeOtherViolations() {
        objective.boundMarginals(weight, change);
        int count = 0;
        for (int i = 0; i < u.length; i++) {
            if (violations[i] < 0) {
                marginals[i] = change[i];
                if (spread > 0 || u[i] > 0 || !(computeDerivative(i, true) > 0)) {
                    others[count++] = i;
                }
            }
        }
        return computeViolation(others, count);
    }

    private double computeViolation(int[] assets, int count) {
        objective.computeMarginals(assets, count, marginals);
        double maxViolation = 0;
        for (int k = 0; k < count; k++) {
            maxViolation = Math.max(maxViolation, computeViolation(assets[k]));
        }
        return maxViolation;
    }

    /** Returns the steepest rate at which J decreases along one asset's exposure, in units of ψ. */
    private double computeViolation(int i) {

        double increaseGain = -computeDerivative(i, u[i] >= 1);
        double decreaseGain = u[i] > 0 ? computeDerivative(i, u[i] > 1) : 0;
        violations[i] = psi * Math.max(0, Math.max(increaseGain, decreaseGain));
        return violations[i];
    }

    private double computeDerivative(int i, boolean isAboveOne) {
        return weight * computeLogPsiDerivative(isAboveOne) - marginals[i] + (linear[i] - meanLinear);
    }

    /** Returns the derivative of ln ψ. */
    private double computeLogPsiDerivative(boolean isAboveOne) {
        return (isAboveOne ? 1 + spread : 1 - spread) / psi;
    }

    /** Selects the free assets and those with the largest violations; returns whether any asset enters. */
    private boolean selectWorkingSet() {
        workingCount = 0;
        for (int i = 0; i < u.length; i++) {
            if (u[i] > 0 && (spread == 0 || u[i] != 1)) {
                workingSet[workingCount++] = i;
                violations[i] = 0;
            }
        }
        int free = workingCount;
        Vectors.scale(-1, violations);
        while (workingCount - free < Math.max(MIN_ENTERING_ASSETS, free)
                && violations[Vectors.argMin(violations)] < 0) {
            workingSet[workingCount] = Vectors.argMin(violations);
            violations[workingSet[workingCount++]] = 0;
        }
        return workingCount > free;
    }

    private void takeStep() {
        model.resize(workingCount);
        for (int k = 0; k < workingCount; k++) {
            int i = workingSet[k];
            boolean isAboveOne = spread > 0 && (u[i] == 1 ? computeDerivative(i, true) < 0 : u[i] > 1);
            double upper = spread > 0 && !isAboveOne ? 1 : u[i] + 2 * psi;
            model.setVariable(k, u[i], computeDerivative(i, isAboveOne), isAboveOne ? 1 : 0, upper);
            change[k] = computeLogPsiDerivative(isAboveOne);
        }
        objective.computeCurvature(workingSet, workingCount, change, model.getHessian());
        if (spread == 0) {
            model.penaliseSum();
        }
        model.minimise();
        Arrays.fill(change, 0);
        for (int k = 0; k < workingCount; k++) {
            change[workingSet[k]] = model.getPoint(k) - u[workingSet[k]];
        }
        // As −ln(1 + z) ≤ −z + z² / 2(1 − fall), this length lowers J, and no logarithm need be taken to check.
        double length = 1 / (0.6 * model.computeCurvatureOverDescent() + objective.computeMaxDecrease(change));
        for (int k = 0; k < workingCount; k++) {
            int i = workingSet[k];
            u[i] = length >= 1 ? model.getPoint(k) : u[i] + length * change[i];
        }
    }
}
