package io.saddlery.learners.gradient;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;

/** A two-player learner that applies one {@link UpdateRule} to z = (x, y). */
final class JointLearner implements Learner {
    private final UpdateRule update;
    private final double[] x;
    private final double[] y;
    private final double[] joined;

    JointLearner(UpdateRule update, LearnerContext context) {
        this.update = update;
        x = context.seat(Seat.X).start();
        y = context.seat(Seat.Y).start();
        joined = new double[x.length + y.length];
    }

    @Override
    public void play(Strategy playX, Strategy playY) {
        double[] z = update.getPoint();
        System.arraycopy(z, 0, x, 0, x.length);
        System.arraycopy(z, x.length, y, 0, y.length);
        playX.set(x);
        playY.set(y);
    }

    @Override
    public void update(Feedback feedback) {
        update.applyStep(concatenate(feedback.gradient(Seat.X), feedback.gradient(Seat.Y)), feedback.age());
    }

    @Override
    public boolean restart(double[] startX, double[] startY) {
        return update.restart(concatenate(startX, startY));
    }

    private double[] concatenate(double[] first, double[] second) {
        System.arraycopy(first, 0, joined, 0, x.length);
        System.arraycopy(second, 0, joined, x.length, y.length);
        return joined;
    }

    @Override
    public void persist(State state) {
        update.persist(state);
    }
}
