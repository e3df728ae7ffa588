package io.saddlery.learners.experts;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.Solution;
import io.saddlery.numerics.Vectors;

/** The static gap g′_t: the sum of each player's loss against the opponent's part of z′. */
final class StaticGap implements ExpertLoss, Payoff {
    private final FixedOpponentLoss lossX;
    private final FixedOpponentLoss lossY;

    StaticGap(Capabilities game, Solution saddle) {
        lossX = new FixedOpponentLoss(game, Seat.X, saddle.y());
        lossY = new FixedOpponentLoss(game, Seat.Y, saddle.x());
    }

    @Override
    public double computeLoss(long round, Strategy x, Strategy y) {
        return lossX.getLoss(round).expected(x) + lossY.getLoss(round).expected(y);
    }

    @Override
    public void apply(long round, double[] x, double[] y, double[] fx, double[] fy) {
        lossX.getLoss(round).gradient(x, fx);
        lossY.getLoss(round).gradient(y, fy);
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        return lossX.getLoss(round).value(x) - lossY.getLoss(round).value(y);
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        apply(round, x, y, gx, gy);
        Vectors.scale(-1, gy);
    }
}
