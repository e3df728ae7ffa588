package io.saddlery.engine.internal.feedback;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.learner.Feedback;
import io.saddlery.numerics.Vectors;

/** The feedback at one pair of strategies. Gradients and losses are observed once, and only if they are requested. */
public final class RoundFeedback implements Feedback {
    private final FeedbackChannel channel;
    private final Runnable gradientListener;
    private final Strategy x;
    private final Strategy y;
    private final double[] gradientX;
    private final double[] gradientY;
    private final int[] actions = new int[2];
    private final double[] losses = new double[2];
    private long round;
    private long age;
    private boolean hasGradients;
    private boolean hasLosses;
    private boolean external;

    /** Reads the strategies from the buffers {@code x} and {@code y}. The listener runs at each observation of the gradients. */
    public RoundFeedback(FeedbackChannel channel, Strategy x, Strategy y, Runnable gradientListener) {
        this.gradientListener = gradientListener;
        this.channel = channel;
        this.x = x;
        this.y = y;
        gradientX = new double[x.dimension()];
        gradientY = new double[y.dimension()];
    }

    /** Discards the previous round's observations. */
    public void setRound(long newRound, long newAge) {
        round = newRound;
        age = newAge;
        hasGradients = false;
        hasLosses = false;
        external = false;
    }

    /** Uses the caller's ∇ₓf and ∇ᵧf for this round. */
    public void setGradients(double[] payoffGradientX, double[] payoffGradientY) {
        Vectors.copy(payoffGradientX, gradientX);
        Vectors.copy(payoffGradientY, gradientY);
        Vectors.scale(Seat.Y.sign(), gradientY);
        hasGradients = true;
        external = true;
    }

    @Override
    public boolean hasOnlyGradients() {
        return external;
    }

    @Override
    public boolean hasOnlyLosses() {
        return channel.hasOnlyLosses();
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
        if (!hasGradients) {
            channel.observeGradients(round, x, y, gradientX, gradientY);
            if (!Vectors.allFinite(gradientX) || !Vectors.allFinite(gradientY)) {
                throw createNonFiniteFailure("gradient", Vectors.allFinite(gradientX) ? Seat.Y : Seat.X);
            }
            gradientListener.run();
            hasGradients = true;
        }
        return seat == Seat.X ? gradientX : gradientY;
    }

    @Override
    public double loss(Seat seat) {
        observeLosses();
        return losses[seat == Seat.X ? 0 : 1];
    }

    @Override
    public int action(Seat seat) {
        observeLosses();
        return actions[seat == Seat.X ? 0 : 1];
    }

    private void observeLosses() {
        if (!hasLosses) {
            channel.observeLosses(round, x, y, actions, losses);
            if (!Vectors.allFinite(losses)) {
                throw createNonFiniteFailure("loss", Double.isFinite(losses[0]) ? Seat.Y : Seat.X);
            }
            hasLosses = true;
        }
    }

    private RunFailure createNonFiniteFailure(String quantity, Seat seat) {
        return new RunFailure("the game's " + quantity + " for player " + seat + " is not finite"
                + (channel.isExact() ? "" : " under feedback '" + channel.getName() + "'"));
    }
}
