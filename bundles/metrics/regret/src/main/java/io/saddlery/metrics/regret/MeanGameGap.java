package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.numerics.gap.BestResponseSolver;
import java.util.function.Function;

/** The duality gap of a pair of strategies in the game (1/T) Σ f_t. */
final class MeanGameGap implements Metric {
    private final BestResponseSolver responderX;
    private final BestResponseSolver responderY;
    private final Function<Seat, Strategy> strategies;

    MeanGameGap(MetricContext context, Function<Seat, Strategy> strategies) {
        Capabilities total = RoundAccumulator.getTotal(context);
        responderX = new BestResponseSolver(total, Seat.X, BestResponseSolver::requireForGrowingSum);
        responderY = new BestResponseSolver(total, Seat.Y, BestResponseSolver::requireForGrowingSum);
        this.strategies = strategies;
    }

    @Override
    public Figure figure(long rounds) {
        Strategy x = strategies.apply(Seat.X);
        Strategy y = strategies.apply(Seat.Y);
        Figure minimum =
                responderX.prepareResponse(1, y).computeMinimum(x.atom(0).clone());
        Figure maximum = responderY
                .prepareResponse(1, x)
                .computeMinimum(y.atom(0).clone())
                .times(-1);
        return Figures.clampNonNegative(maximum.minus(minimum).times(1.0 / rounds));
    }
}
