package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;

/** Base class for projected first-order methods with an adaptive step size. Subclasses update the base point. */
abstract class FirstOrderMethod {
    private static final double MIN_STEP = 0x1p-40;
    private static final double MAX_STEP = 0x1p60;

    final ViSolverState problem;
    final double[] base;
    final double[] baseField;
    final double[] trial;
    final double[] trialField;
    private final double[] residual;

    FirstOrderMethod(ViSolverState problem) {
        this.problem = problem;
        base = new double[problem.getSpace().getDimension()];
        baseField = new double[base.length];
        trial = new double[base.length];
        trialField = new double[base.length];
        residual = new double[base.length];
    }

    /** Resets all state except the base point. */
    abstract void restart();

    /** Updates the base point after an accepted step, given its length and the trial point's error. */
    abstract void updateBase(double length, double error);

    final void iterate(int maxIterations) {
        Vectors.copy(problem.getBest().getPoint(), base);
        Vectors.copy(problem.getBest().getOperatorValue(), baseField);
        restart();
        double length = 0.5;
        double bestError = problem.getError();
        int bestIteration = 0;
        for (int i = 0; i < maxIterations && length > MIN_STEP && !problem.isFinished(); i++) {
            if (!tryStep(length)) {
                length /= 2;
                continue;
            }
            double error = computeTrialError(length);
            problem.acceptIfBetter(trial, trialField, error);
            if (problem.getError() < bestError / 2) {
                bestError = problem.getError();
                bestIteration = i;
            } else if (i - bestIteration > (problem.isConverged() ? 20 + i / 8 : 5000 + i / 2)) {
                return;
            }
            updateBase(length, error);
            if (!problem.evaluate(base, baseField)) {
                Vectors.copy(trial, base);
                Vectors.copy(trialField, baseField);
                restart();
            }
            length = Math.min(MAX_STEP, 1.05 * length);
        }
    }

    /** Computes the trial point, and returns whether the step length satisfies the local Lipschitz condition. */
    private boolean tryStep(double length) {
        problem.computeForwardStep(base, baseField, length, trial);
        problem.getSpace().project(trial);
        if (!problem.evaluate(trial, trialField)) {
            return false;
        }
        double[] step = problem.getStepSizes();
        double moved = 0;
        double changed = 0;
        for (int i = 0; i < step.length; i++) {
            moved += (trial[i] - base[i]) * (trial[i] - base[i]) / step[i];
            changed += (trialField[i] - baseField[i]) * step[i] * (trialField[i] - baseField[i]);
        }
        return length * length * changed <= 0.8 * moved;
    }

    /** The norm of the operator at the trial point plus the projection's normal vector. */
    private double computeTrialError(double length) {
        double[] step = problem.getStepSizes();
        problem.computeForwardStep(base, baseField, length, residual);
        for (int i = 0; i < step.length; i++) {
            residual[i] = step[i] * trialField[i] + (residual[i] - trial[i]) / length;
        }
        return problem.computeScaledNorm(residual);
    }
}
