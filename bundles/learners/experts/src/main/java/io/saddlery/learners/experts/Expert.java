package io.saddlery.learners.experts;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.ExpectedOperator;
import org.jspecify.annotations.Nullable;

/** One instance of the base learner. It implements the {@link Feedback} that the instance receives. */
final class Expert implements Feedback, Stateful {
    private final LearnerContext.LearnerBuilder builder;
    private final Strategy x;
    private final Strategy y;
    private final double[] fx;
    private final double[] fy;
    private final ExpectedOperator expectation;

    // The arguments that created the learner, which are needed to recreate it on restore.
    private final double[] originX;
    private final double[] originY;
    private long member;

    private Learner learner;
    private long age;
    private long round;

    /** Non-null until the round's gradients are computed, which happens only on request. */
    private @Nullable Operator pendingOperator;

    Expert(LearnerContext.LearnerBuilder builder, long member, double[] startX, double[] startY) {
        this.builder = builder;
        this.member = member;
        x = Strategy.pure(startX);
        y = Strategy.pure(startY);
        fx = new double[startX.length];
        fy = new double[startY.length];
        expectation = new ExpectedOperator(fx.length, fy.length);
        originX = startX.clone();
        originY = startY.clone();
        learner = builder.create(member, startX, startY);
        learner.play(x, y);
    }

    /** Resets this instance to a new expert at the given start. */
    void restart(long creationRound, double[] startX, double[] startY) {
        if (!learner.restart(startX, startY)) {
            member = creationRound;
            Vectors.copy(startX, originX);
            Vectors.copy(startY, originY);
            learner = builder.create(member, startX, startY);
        }
        age = 0;
        learner.play(x, y);
    }

    /** Updates the learner, and returns the loss of its play in that round. */
    double learnRound(long playedRound, ExpertLoss expertLoss) {
        double loss = expertLoss.computeLoss(playedRound, x, y);
        round = playedRound;
        age++;
        pendingOperator = expertLoss;
        learner.update(this);
        learner.play(x, y);
        return loss;
    }

    @Override
    public long round() {
        return round;
    }

    @Override
    public long age() {
        return age;
    }

    @Override
    public Strategy played(Seat seat) {
        return seat == Seat.X ? x : y;
    }

    @Override
    public double[] gradient(Seat seat) {
        Operator operator = pendingOperator;
        if (operator != null) {
            pendingOperator = null;
            expectation.apply(operator, round, x, y, fx, fy);
        }
        return seat == Seat.X ? fx : fy;
    }

    @Override
    public void persist(State state) {
        member = state.count("member", member);
        state.array("origin-x", originX);
        state.array("origin-y", originY);
        if (state.isRestoring()) {
            learner = builder.create(member, originX, originY);
        }
        age = state.count("age", age);
        state.part("learner", learner);
        state.part("x", x);
        state.part("y", y);
    }
}
