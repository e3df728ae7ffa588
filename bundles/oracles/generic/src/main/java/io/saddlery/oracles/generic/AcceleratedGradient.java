package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;

/** Projected Nesterov acceleration with gradient-based adaptive restarts (O'Donoghue and Candès, 2015). */
final class AcceleratedGradient extends FirstOrderMethod {
    private final double[] previous;
    private int momentumSteps;

    AcceleratedGradient(ViSolverState problem) {
        super(problem);
        previous = new double[base.length];
    }

    @Override
    void restart() {
        Vectors.copy(base, previous);
        momentumSteps = 0;
    }

    @Override
    void updateBase(double length, double error) {
        double uphill = 0;
        for (int i = 0; i < base.length; i++) {
            uphill += (base[i] - trial[i]) * (trial[i] - previous[i]);
        }
        momentumSteps = uphill > 0 ? 0 : momentumSteps + 1;
        double momentum = momentumSteps / (momentumSteps + 3.0);
        for (int i = 0; i < base.length; i++) {
            base[i] = trial[i] + momentum * (trial[i] - previous[i]);
        }
        problem.getSpace().project(base);
        Vectors.copy(trial, previous);
    }
}
