package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/**
 * The step size D/√(2 Σ‖F − prediction‖²), after Rakhlin and Sridharan (2013). It converges to a constant on a fixed
 * smooth game, and decreases as 1/√t under noise.
 */
final class PredictionErrorStep implements Stateful {
    /** The first round has no prediction, so its error is scaled by this factor after the first step. */
    private static final double FIRST_ROUND_WEIGHT = 0x1p-16;

    private final Optional<Double> fixedStep;
    private final GradientStatistics errorStatistics;
    private final double[] error;
    private final double safeStepLength;
    private final double maxStep;
    private final boolean discountsFirstRound;

    PredictionErrorStep(Optional<Double> fixedStep, UpdateDomain region) {
        this.fixedStep = fixedStep;
        safeStepLength = fixedStep.isPresent() ? Double.POSITIVE_INFINITY : region.safeStepLength();
        maxStep = fixedStep.isPresent() ? Double.POSITIVE_INFINITY : region.stableStep();
        // One player's second error is 0 if the opponent has not moved, and only a projection would limit that step.
        discountsFirstRound = region.joint() || region.isBounded();
        errorStatistics = new GradientStatistics(region);
        error = new double[region.start().length];
    }

    double computeNextStep(double[] operator, double[] prediction, double[] point, long age) {
        if (fixedStep.isPresent()) {
            return fixedStep.get();
        }
        Vectors.copy(operator, error);
        Vectors.addScaled(-1, prediction, error);
        errorStatistics.add(error, point, age);
        double step = errorStatistics.computeAdaptiveStep();
        if (age == 1 && discountsFirstRound) {
            errorStatistics.restart(point);
            Vectors.scale(FIRST_ROUND_WEIGHT, error);
            errorStatistics.add(error, point, age);
        }
        return step;
    }

    /** Limits an adaptive explicit step to the stable step size, and its move to the game's safe length. */
    double limitStep(double step, double[] direction) {
        double limited = Math.min(step, maxStep);
        return Double.isInfinite(safeStepLength)
                ? limited
                : Math.min(limited, safeStepLength / Vectors.norm(direction));
    }

    void restart(double[] point) {
        errorStatistics.restart(point);
    }

    @Override
    public void persist(State state) {
        errorStatistics.persist(state);
    }
}
