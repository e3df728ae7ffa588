package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;

/** Computes the largest change in one player's loss against a fixed opponent between consecutive rounds. */
final class LossChange {
    private final BestResponseSolver current;
    private final BestResponseSolver previous;
    private final MultiStartMaximiser maximiser;
    private final MultiStartMaximiser.SmoothFunction difference = this::evaluateDifference;
    private final LinearModel linearModel;
    private final LinearChangeDetector detector;
    private final Seat seat;
    private final double[] previousGradient;
    private boolean linear;

    LossChange(Capabilities game, Seat seat) {
        this.seat = seat;
        current = new BestResponseSolver(game, seat);
        previous = new BestResponseSolver(game, seat);
        detector = new LinearChangeDetector(game);
        maximiser = MultiStartMaximiser.createForPlayer(game, seat);
        double[] anchor = game.require(Game.KEY).start(seat);
        previousGradient = new double[anchor.length];
        linearModel = new LinearModel(anchor);
    }

    /** Compares a round with the one before it. */
    void selectRound(long round, Strategy opponent) {
        previous.prepareResponse(round - 1, opponent);
        current.prepareResponse(round, opponent);
        linear = detector.isLinear(round, seat);
        if (linear) {
            linearModel.fitTo(difference);
        }
    }

    /** The largest increase for a {@code sign} of 1, or the largest decrease for −1. */
    Figure computeMaximum(double sign) {
        return maximiser.maximise(linear ? linearModel : difference, sign, linear);
    }

    private double evaluateDifference(double[] point, double[] gradient) {
        current.getLoss().gradient(point, gradient);
        previous.getLoss().gradient(point, previousGradient);
        Vectors.addScaled(-1, previousGradient, gradient);
        return current.getLoss().value(point) - previous.getLoss().value(point);
    }
}
