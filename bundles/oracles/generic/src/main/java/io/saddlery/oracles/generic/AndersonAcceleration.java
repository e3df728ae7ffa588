package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Restarted Anderson acceleration (1965) on the normal map R(v) = τF(z) + (v − z), where z is the projection of v. On a
 * well-conditioned problem it needs a fraction of a first-order method's evaluations. It has no convergence guarantee,
 * so it stops as soon as progress is slow.
 */
final class AndersonAcceleration {
    private static final int MEMORY = 40;

    private static final int MAX_STEPS_AFTER_CONVERGENCE = 5;

    private final ViSolverState problem;

    /** It grows with the dimension, as does the cost of the Newton steps that follow a failure. */
    private final int maxStepsPerDigit;

    private final double[] v;
    private final double[] z;
    private final double[] field;
    private final double[] residual;

    /** Orthonormal changes of the residual, and the changes of v that cause them. */
    private final double[][] residualChanges;

    private final double[][] pointChanges;

    AndersonAcceleration(ViSolverState problem) {
        this.problem = problem;
        int dimension = problem.getSpace().getDimension();
        maxStepsPerDigit = Math.clamp(dimension / 8, 12, 60);
        v = new double[dimension];
        z = new double[dimension];
        field = new double[dimension];
        residual = new double[dimension];
        residualChanges = new double[MEMORY][dimension];
        pointChanges = new double[MEMORY][dimension];
    }

    void solve() {
        problem.computeForwardStep(
                problem.getBest().getPoint(), problem.getBest().getOperatorValue(), 1, v);
        if (!evaluateIterate()) {
            return;
        }
        double target = problem.getError() / 10;
        int count = 0;
        for (int stalledCount = 0;
                stalledCount < (problem.isConverged() ? MAX_STEPS_AFTER_CONVERGENCE : maxStepsPerDigit)
                        && !problem.isFinished();
                stalledCount++) {
            if (!takeStep(count)) {
                return;
            }
            count = (count + 1) % MEMORY;
            if (problem.getError() < target) {
                target = problem.getError() / 10;
                stalledCount = -1;
            }
        }
    }

    /** Extrapolates from the first {@code count} changes, and stores the next one. Returns false on a breakdown. */
    private boolean takeStep(int count) {
        double[] pointChange = pointChanges[count];
        double[] residualChange = residualChanges[count];
        Vectors.copy(residual, residualChange);
        Arrays.fill(pointChange, 0);
        subtractProjection(count, residual, pointChange);
        Vectors.addScaled(-1, residual, pointChange);
        Vectors.addScaled(1, pointChange, v);
        if (!evaluateIterate()) {
            return false;
        }
        for (int i = 0; i < v.length; i++) {
            residualChange[i] = residual[i] - residualChange[i];
        }
        subtractProjection(count, residualChange, pointChange);
        double norm = Vectors.norm(residualChange);
        Vectors.scale(1 / norm, residualChange);
        Vectors.scale(1 / norm, pointChange);
        return norm > 0;
    }

    /** Removes the span of the stored changes from a residual, and updates the matching change of v. */
    private void subtractProjection(int count, double[] residualPart, double[] pointPart) {
        for (int k = 0; k < count; k++) {
            double coefficient = Vectors.dot(residualChanges[k], residualPart);
            Vectors.addScaled(-coefficient, residualChanges[k], residualPart);
            Vectors.addScaled(-coefficient, pointChanges[k], pointPart);
        }
    }

    private boolean evaluateIterate() {
        return Vectors.allFinite(v) && Double.isFinite(problem.evaluateNormalMap(v, z, field, residual));
    }
}
