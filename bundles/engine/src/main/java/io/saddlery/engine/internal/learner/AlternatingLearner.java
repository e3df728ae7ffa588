package io.saddlery.engine.internal.learner;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.engine.internal.feedback.RoundFeedback;
import io.saddlery.numerics.learner.PlayerFeedback;

/** Two one-player learners of which x updates first, and y then observes the round at x's new play. */
final class AlternatingLearner implements Learner {
    private final SeatLearner learnerX;
    private final SeatLearner learnerY;
    private final Strategy nextX;
    private final Strategy playedY;
    private final RoundFeedback secondFeedback;
    private final PlayerFeedback feedbackX = new PlayerFeedback(Seat.X);
    private final PlayerFeedback feedbackY = new PlayerFeedback(Seat.Y);

    AlternatingLearner(SeatLearner learnerX, SeatLearner learnerY, LearnerBinding binding) {
        this.learnerX = learnerX;
        this.learnerY = learnerY;
        nextX = new Strategy(binding.getDomain(Seat.X).dimension());
        playedY = new Strategy(binding.getDomain(Seat.Y).dimension());
        // Each player uses half of one evaluation, so the two count as one gradient call.
        secondFeedback = new RoundFeedback(binding.getChannel(), nextX, playedY, () -> {});
    }

    @Override
    public void play(Strategy x, Strategy y) {
        learnerX.play(x);
        learnerY.play(y);
    }

    @Override
    public void update(Feedback feedback) {
        learnerX.update(feedbackX.wrap(feedback));
        learnerX.play(nextX);
        playedY.set(feedback.played(Seat.Y));
        secondFeedback.setRound(feedback.round(), feedback.age());
        learnerY.update(feedbackY.wrap(secondFeedback));
    }

    @Override
    public boolean restart(double[] x, double[] y) {
        return learnerX.restart(x) && learnerY.restart(y);
    }

    @Override
    public void persist(State state) {
        state.part("x", learnerX);
        state.part("y", learnerY);
    }
}
