package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;

/**
 * Optimistic gradient steps (Chiang et al., 2012): an anchor takes a step along each F_t(z_t), and the play is one
 * more step from the anchor, along a prediction of the next operator.
 */
final class OptimisticUpdate implements UpdateRule {
    /** Predicts the next operator from the new anchor and the operator at the last play. */
    @FunctionalInterface
    interface OperatorPredictor {
        void predict(double[] anchor, double[] operator, double[] out);
    }

    private final Projection projection;
    private final PredictionErrorStep stepSize;
    private final OperatorPredictor predictor;
    private final double[] anchor;
    private final double[] prediction;
    private final double[] point;

    OptimisticUpdate(UpdateDomain region, Optional<Double> stepLength, OperatorPredictor predictor) {
        this.predictor = predictor;
        projection = region.oracles().require(Projection.KEY);
        stepSize = new PredictionErrorStep(stepLength, region);
        point = region.start().clone();
        anchor = point.clone();
        prediction = new double[point.length];
    }

    @Override
    public double[] getPoint() {
        return point;
    }

    @Override
    public void applyStep(double[] operator, long age) {
        double stepLength = stepSize.computeNextStep(operator, prediction, point, age);
        Vectors.addScaled(-stepSize.limitStep(stepLength, operator), operator, anchor);
        projection.project(anchor);
        predictor.predict(anchor, operator, prediction);
        Vectors.copy(anchor, point);
        Vectors.addScaled(-stepSize.limitStep(stepLength, prediction), prediction, point);
        projection.project(point);
    }

    @Override
    public boolean restart(double[] start) {
        Vectors.copy(start, point);
        Vectors.copy(start, anchor);
        Arrays.fill(prediction, 0);
        stepSize.restart(start);
        return true;
    }

    @Override
    public void persist(State state) {
        state.array("point", point);
        state.array("anchor", anchor);
        state.array("guess", prediction);
        state.part("steps", stepSize);
    }
}
