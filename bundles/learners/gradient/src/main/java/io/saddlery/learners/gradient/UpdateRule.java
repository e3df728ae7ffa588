package io.saddlery.learners.gradient;

import io.saddlery.api.Strategy;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;

/**
 * A first-order update of one point, which belongs to one player or, through {@link JointLearner}, to both. Most are
 * OMMO's algorithm 4: A ← A + M, then z ← argmin ⟨F, u⟩ + (γ/2)‖u − z‖²_A over the domain, with their own M and γ.
 */
interface UpdateRule extends SeatLearner {
    /** Returns the current play, which the caller must not modify. */
    double[] getPoint();

    /** Updates the point from the operator at the current play; {@code age} counts this learner's rounds from 1. */
    void applyStep(double[] operator, long age);

    @Override
    default void play(Strategy out) {
        out.set(getPoint());
    }

    @Override
    default void update(SeatFeedback feedback) {
        applyStep(feedback.gradient(), feedback.age());
    }
}
