package io.saddlery.learners.gradient;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.numerics.gap.JointOperator;

/** Evaluates the operator F of the last played round at any z = (x, y). */
final class RoundOperator {
    private final LearnerContext context;
    private final JointOperator operator;
    private long round;

    RoundOperator(LearnerContext context) {
        this.context = context;
        operator = new JointOperator(context.game());
    }

    void apply(double[] z, double[] out) {
        operator.apply(round, z, out);
    }

    /** Returns a two-player learner that sets this operator's round before each step of {@code update}. */
    Learner createLearner(UpdateRule update) {
        Learner delegate = new JointLearner(update, context);
        return new Learner() {
            @Override
            public void play(Strategy playX, Strategy playY) {
                delegate.play(playX, playY);
            }

            @Override
            public void update(Feedback feedback) {
                round = feedback.round();
                delegate.update(feedback);
            }

            @Override
            public boolean restart(double[] startX, double[] startY) {
                return delegate.restart(startX, startY);
            }

            @Override
            public void persist(State state) {
                delegate.persist(state);
            }
        };
    }
}
