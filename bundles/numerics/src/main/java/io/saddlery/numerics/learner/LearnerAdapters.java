package io.saddlery.numerics.learner;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;

/** Converts between one-player and two-player learners. The adapters do not allocate during a round. */
public final class LearnerAdapters {
    private LearnerAdapters() {}

    /** Returns a two-player learner with x at index 0 and y at index 1. The state keys are those of {@code learner}. */
    public static Learner toLearner(IndexedLearner learner) {
        return new TwoPlayerAdapter(learner, new PlayerFeedback(Seat.X), new PlayerFeedback(Seat.Y));
    }

    /** Returns a one-player learner with its player at index 0. The state keys are those of {@code learner}. */
    public static SeatLearner toSeatLearner(IndexedLearner learner) {
        return new OnePlayerAdapter(learner);
    }

    /** Returns a two-player learner of two independent ones, whose states are stored under "x" and "y". */
    public static Learner pair(SeatLearner x, SeatLearner y) {
        return toLearner(new IndependentPlayers(x, y));
    }

    private record TwoPlayerAdapter(IndexedLearner learner, PlayerFeedback feedbackX, PlayerFeedback feedbackY)
            implements Learner {
        @Override
        public void play(Strategy x, Strategy y) {
            learner.play(0, x);
            learner.play(1, y);
        }

        @Override
        public void update(Feedback feedback) {
            learner.observe(0, feedbackX.wrap(feedback));
            learner.observe(1, feedbackY.wrap(feedback));
            learner.finishRound(feedback.round(), !feedback.hasOnlyGradients());
        }

        @Override
        public boolean restart(double[] x, double[] y) {
            return learner.restart(0, x) && learner.restart(1, y);
        }

        @Override
        public void persist(State state) {
            learner.persist(state);
        }
    }

    private record OnePlayerAdapter(IndexedLearner learner) implements SeatLearner {
        @Override
        public void play(Strategy out) {
            learner.play(0, out);
        }

        @Override
        public void update(SeatFeedback feedback) {
            learner.observe(0, feedback);
            learner.finishRound(feedback.round(), false);
        }

        @Override
        public boolean restart(double[] point) {
            return learner.restart(0, point);
        }

        @Override
        public void persist(State state) {
            learner.persist(state);
        }
    }

    private record IndependentPlayers(SeatLearner x, SeatLearner y) implements IndexedLearner {
        @Override
        public void play(int player, Strategy out) {
            (player == 0 ? x : y).play(out);
        }

        @Override
        public void observe(int player, SeatFeedback feedback) {
            (player == 0 ? x : y).update(feedback);
        }

        @Override
        public boolean restart(int player, double[] point) {
            return (player == 0 ? x : y).restart(point);
        }

        @Override
        public void persist(State state) {
            state.part("x", x);
            state.part("y", y);
        }
    }
}
