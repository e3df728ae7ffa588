package io.saddlery.numerics.learner;

import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;

/** A one-player learner that plays a point, and needs only the gradient of its loss. */
public interface LinearLossLearner extends SeatLearner {
    /** Returns the next play; read-only. */
    double[] getPoint();

    void observeLoss(double[] gradient);

    @Override
    default void play(Strategy out) {
        out.set(getPoint());
    }

    @Override
    default void update(SeatFeedback feedback) {
        observeLoss(feedback.gradient());
    }
}
