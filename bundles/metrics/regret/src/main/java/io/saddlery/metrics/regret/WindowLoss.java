package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/** One player's loss against z′, summed over a sliding window of rounds. */
final class WindowLoss implements Stateful {
    private final LossSum sum;
    private final Loss loss;
    private final BestResponse best;
    private final Strategy opponent;
    private final @Nullable LinearOracle linearOracle;
    private final double curvature;
    private final double[] point;
    private final double[] gradient;
    private final double[] vertex;

    WindowLoss(Capabilities game, Seat seat, Comparators.SaddlePoint saddle, int window) {
        sum = game.require(LossSum.key(seat));
        loss = sum.total();
        best = game.of(loss).require(BestResponse.KEY);
        opponent = saddle.getOpponent(seat);
        linearOracle = game.of(loss.domain()).find(LinearOracle.KEY).orElse(null);
        curvature = window
                * game.find(StronglyConvex.KEY).map(StronglyConvex::lambda).orElse(0.0);
        point = saddle.getOpponent(seat.other()).atom(0).clone();
        gradient = new double[point.length];
        vertex = new double[point.length];
    }

    void addRound(long round, double weight) {
        sum.add(round, opponent, weight);
    }

    /** A lower bound on a full window's minimum, from the gradient at the last minimiser. It needs no solve. */
    double computeLowerBound() {
        if (!loss.isConvex()) {
            return Double.NEGATIVE_INFINITY;
        }
        loss.gradient(point, gradient);
        double maxDecrease =
                curvature > 0 ? Vectors.dot(gradient, gradient) / (2 * curvature) : Double.POSITIVE_INFINITY;
        if (linearOracle != null) {
            linearOracle.minimise(gradient, vertex);
            maxDecrease = Math.min(maxDecrease, Vectors.dot(gradient, point) - Vectors.dot(gradient, vertex));
        }
        return loss.value(point) - maxDecrease;
    }

    Figure computeMinimum() {
        return best.computeMinimum(point);
    }

    /** The minimum, without updating the warm start. */
    Figure peekMinimum() {
        return best.computeMinimum(point.clone());
    }

    @Override
    public void persist(State state) {
        state.part("sum", sum);
        state.array("point", point);
    }
}
