package io.saddlery.numerics.learner;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.SeatFeedback;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One player's view of a round's {@link Feedback}. It is reused across rounds, so that an update does not allocate. */
public final class PlayerFeedback implements SeatFeedback {
    private final Seat seat;
    private @Nullable Feedback feedback;

    public PlayerFeedback(Seat seat) {
        this.seat = seat;
    }

    /** Returns this view, of {@code current}. */
    public SeatFeedback wrap(Feedback current) {
        feedback = current;
        return this;
    }

    private Feedback getFeedback() {
        return Objects.requireNonNull(feedback);
    }

    @Override
    public long round() {
        return getFeedback().round();
    }

    @Override
    public long age() {
        return getFeedback().age();
    }

    @Override
    public Strategy opponent() {
        if (getFeedback().hasOnlyLosses()) {
            throw new RunFailure("it requested the opponent's play, but this feedback gives only its own loss");
        }
        return getFeedback().played(seat.other());
    }

    @Override
    public double[] gradient() {
        return getFeedback().gradient(seat);
    }

    @Override
    public double loss() {
        return getFeedback().loss(seat);
    }

    @Override
    public int action() {
        return getFeedback().action(seat);
    }
}
