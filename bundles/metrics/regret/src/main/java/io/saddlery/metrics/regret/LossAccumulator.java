package io.saddlery.metrics.regret;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;
import java.util.function.Supplier;

/** Accumulates one player's loss function against all of the opponent's play. */
final class LossAccumulator implements Observer {
    private record AccumulatorKey(Seat seat) {}

    private final Seat seat;
    private final LossSum sum;

    private LossAccumulator(Seat seat, LossSum sum) {
        this.seat = seat;
        this.sum = sum;
    }

    /** The running total, which is updated in every round. */
    static Loss getTotal(MetricContext context, Seat seat) {
        Supplier<LossAccumulator> accumulator =
                () -> new LossAccumulator(seat, context.game().require(LossSum.key(seat)));
        return context.tally(new AccumulatorKey(seat), LossAccumulator.class, accumulator)
                .sum
                .total();
    }

    /** The player's minimum total loss over fixed actions. */
    static Metric createMinimum(MetricContext context, Seat seat) {
        BestResponse best =
                BestResponseSolver.requireForGrowingSum(context.game().of(getTotal(context, seat)));
        return rounds -> best.computeMinimum(context.last(seat).atom(0).clone());
    }

    /** Both players' running totals. */
    record LossPair(Loss lossX, Loss lossY) {
        /** Σ f_t(x_t, y) − f_t(x, y_t). */
        Figure computeGap(Strategy x, Strategy y) {
            return Figure.exact(0 - lossY.expected(y) - lossX.expected(x));
        }

        /** The norm of the gradient of that sum at (x, y). */
        double computeGradientNorm(double[] x, double[] y) {
            double[] gradientX = new double[x.length];
            double[] gradientY = new double[y.length];
            lossX.gradient(x, gradientX);
            lossY.gradient(y, gradientY);
            return Math.hypot(Vectors.norm(gradientX), Vectors.norm(gradientY));
        }
    }

    static LossPair getBothTotals(MetricContext context) {
        return new LossPair(getTotal(context, Seat.X), getTotal(context, Seat.Y));
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        sum.add(round, seat.pick(y, x), 1);
    }

    @Override
    public void persist(State state) {
        sum.persist(state);
    }
}
