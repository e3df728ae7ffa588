package io.saddlery.learners.gradient;

import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Operator;
import io.saddlery.api.learner.Feedback;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.numerics.Vectors;

/** The iterate that {@link Agda} updates within a round, one player at a time, and the operator at it. */
final class AlternatingIterate implements Stateful {
    /** The step size that requests a backtracking search. */
    static final double BACKTRACK = 0;

    /** A move below this fraction of the point's norm is too close to rounding error to estimate curvature. */
    private static final double MIN_RELATIVE_MOVE = 0x1p-40;

    private static final double RELATIVE_ROUNDING = 0x1p-51;

    /** Where the payoff has no curvature, steps stop growing once a move is this many times the first. */
    private static final double MAX_MOVE_GROWTH = 0x1p20;

    private final Operator operator;
    private final PlayerState x;
    private final PlayerState y;
    private long round;

    private static final class PlayerState {
        final Projection projection;
        final double initialMoveLength;
        final Strategy strategy;
        final double[] point;
        final double[] origin;
        double[] gradient;
        double[] trialGradient;
        double backtrackedStep;

        PlayerState(SeatContext seat) {
            projection = seat.oracles().require(Projection.KEY);
            initialMoveLength = Math.min(1, seat.domain().diameter());
            strategy = Strategy.pure(seat.start());
            point = strategy.atom(0);
            origin = point.clone();
            gradient = new double[point.length];
            trialGradient = new double[point.length];
        }

        /** Takes a projected step from {@code origin}, and returns the distance moved. */
        double moveFromOrigin(double step) {
            Vectors.copy(origin, point);
            Vectors.addScaled(-step, gradient, point);
            projection.project(point);
            return Vectors.distance(origin, point);
        }

        void acceptTrialGradient() {
            double[] previous = gradient;
            gradient = trialGradient;
            trialGradient = previous;
        }
    }

    AlternatingIterate(LearnerContext context) {
        operator = context.game().require(Operator.KEY);
        x = new PlayerState(context.seat(Seat.X));
        y = new PlayerState(context.seat(Seat.Y));
    }

    Strategy getStrategy(Seat seat) {
        return seat.pick(x, y).strategy;
    }

    void beginRound(Feedback feedback) {
        round = feedback.round();
        Vectors.copy(feedback.gradient(Seat.X), x.gradient);
        Vectors.copy(feedback.gradient(Seat.Y), y.gradient);
    }

    /** Returns the gradient of a player's loss at the iterate; not a copy. */
    double[] getGradient(Seat seat) {
        return seat.pick(x, y).gradient;
    }

    /** Returns ‖∇ₓf‖² or ‖∇ᵧf‖² at the iterate. */
    double computeSquaredGradientNorm(Seat seat) {
        double[] gradient = seat.pick(x, y).gradient;
        return Vectors.dot(gradient, gradient);
    }

    /** Moves x, and then y at the new x. Returns false if neither moved by more than rounding. */
    boolean applyStepPair(double stepX, double stepY) {
        double distance = movePlayer(x, stepX) + movePlayer(y, stepY);
        return distance > RELATIVE_ROUNDING * computePointNorm();
    }

    private double computePointNorm() {
        return Vectors.norm(x.point) + Vectors.norm(y.point);
    }

    private double movePlayer(PlayerState player, double step) {
        Vectors.copy(player.point, player.origin);
        double distance;
        if (step == BACKTRACK) {
            distance = backtrack(player);
        } else {
            distance = player.moveFromOrigin(step);
            operator.apply(round, x.point, y.point, x.trialGradient, y.trialGradient);
        }
        x.acceptTrialGradient();
        y.acceptTrialGradient();
        return distance;
    }

    /** Halves the step until it is below 1/L, with L as measured along the move, and doubles it if far below. */
    private double backtrack(PlayerState player) {
        double gradientNorm = Vectors.norm(player.gradient);
        double pointNorm = computePointNorm();
        if (player.backtrackedStep == 0 && gradientNorm > 0) {
            player.backtrackedStep = player.initialMoveLength / gradientNorm;
        }
        for (; ; player.backtrackedStep /= 2) {
            double distance = player.moveFromOrigin(player.backtrackedStep);
            if (!(distance > MIN_RELATIVE_MOVE * pointNorm)) {
                operator.apply(round, x.point, y.point, x.trialGradient, y.trialGradient);
                return distance;
            }
            double relativeStep = player.backtrackedStep * measureOperatorChange() / distance;
            if (relativeStep <= 1) {
                if (relativeStep < 0.25
                        && player.backtrackedStep * gradientNorm < MAX_MOVE_GROWTH * player.initialMoveLength) {
                    player.backtrackedStep *= 2;
                }
                return distance;
            }
        }
    }

    /** Returns the norm of the change in F, or infinity where the payoff is undefined, as at an unstable policy. */
    private double measureOperatorChange() {
        try {
            operator.apply(round, x.point, y.point, x.trialGradient, y.trialGradient);
        } catch (RunFailure outside) {
            return Double.POSITIVE_INFINITY;
        }
        double changeX = Vectors.distance(x.gradient, x.trialGradient);
        double changeY = Vectors.distance(y.gradient, y.trialGradient);
        return Math.sqrt(changeX * changeX + changeY * changeY);
    }

    void restart(double[] startX, double[] startY) {
        Vectors.copy(startX, x.point);
        Vectors.copy(startY, y.point);
        x.backtrackedStep = 0;
        y.backtrackedStep = 0;
    }

    @Override
    public void persist(State state) {
        state.array("x", x.point);
        state.array("y", y.point);
        x.backtrackedStep = state.number("step-x", x.backtrackedStep);
        y.backtrackedStep = state.number("step-y", y.backtrackedStep);
    }
}
