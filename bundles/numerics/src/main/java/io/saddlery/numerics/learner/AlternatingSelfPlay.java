package io.saddlery.numerics.learner;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.SeatContext;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Two learners of which, in an alternating round, y takes its loss at x's updated point. */
public final class AlternatingSelfPlay implements Learner {
    private final LinearLossLearner x;
    private final LinearLossLearner y;
    private final @Nullable Operator operator;
    private final LongPredicate alternates;
    private final double[] lossX;
    private final double[] lossY;

    /** {@code alternates} selects the alternating rounds by number. */
    public AlternatingSelfPlay(
            LearnerContext context, Function<SeatContext, LinearLossLearner> factory, LongPredicate alternates) {
        this.alternates = alternates;
        x = factory.apply(context.seat(Seat.X));
        y = factory.apply(context.seat(Seat.Y));
        operator = context.game().find(Operator.KEY).orElse(null);
        lossX = new double[x.getPoint().length];
        lossY = new double[y.getPoint().length];
    }

    @Override
    public void play(Strategy outX, Strategy outY) {
        x.play(outX);
        y.play(outY);
    }

    @Override
    public void update(Feedback feedback) {
        x.observeLoss(feedback.gradient(Seat.X));
        if (operator != null && !feedback.hasOnlyGradients() && alternates.test(feedback.round())) {
            operator.apply(feedback.round(), x.getPoint(), y.getPoint(), lossX, lossY);
            y.observeLoss(lossY);
        } else {
            y.observeLoss(feedback.gradient(Seat.Y));
        }
    }

    @Override
    public boolean restart(double[] startX, double[] startY) {
        return x.restart(startX) && y.restart(startY);
    }

    @Override
    public void persist(State state) {
        state.part("x", x);
        state.part("y", y);
    }
}
