package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;

/** Projected gradient descent: the update with M = I, which needs only a Euclidean projection. */
final class GradientUpdate implements UpdateRule {
    private final Projection projection;
    private final StepSize stepSize;
    private final GradientStatistics statistics;
    private final double[] point;

    /** Computes the step size 1/(γ A_t) from the learner's age and the gradients so far. */
    @FunctionalInterface
    interface StepSize {
        double computeStep(long age, GradientStatistics statistics);
    }

    GradientUpdate(UpdateDomain region, StepSize stepSize) {
        this.stepSize = stepSize;
        projection = region.oracles().require(Projection.KEY);
        point = region.start().clone();
        statistics = new GradientStatistics(region);
    }

    GradientStatistics getStatistics() {
        return statistics;
    }

    @Override
    public double[] getPoint() {
        return point;
    }

    @Override
    public void applyStep(double[] operator, long age) {
        if (statistics.getDiameter() == 0) {
            return;
        }
        statistics.add(operator, point, age);
        Vectors.addScaled(-stepSize.computeStep(age, statistics), operator, point);
        projection.project(point);
    }

    @Override
    public boolean restart(double[] start) {
        Vectors.copy(start, point);
        statistics.restart(start);
        return true;
    }

    @Override
    public void persist(State state) {
        state.array("point", point);
        state.part("seen", statistics);
    }
}
