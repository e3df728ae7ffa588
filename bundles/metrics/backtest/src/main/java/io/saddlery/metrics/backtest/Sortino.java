package io.saddlery.metrics.backtest;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.market.WealthTracker;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The Sortino ratio: as the Sharpe ratio, but only returns below the risk-free rate count as risk. */
@Component
public final class Sortino implements MetricFactory<Sharpe.Parameters> {
    @Override
    public Descriptor<Sharpe.Parameters> descriptor() {
        return Descriptor.of(
                        "sortino",
                        "The mean excess return divided by its downside deviation, annualised; 0 if no return is below the risk-free rate.",
                        Sharpe.Parameters.class)
                .needing(Market.KEY)
                .with(Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    public Metric create(Sharpe.Parameters parameters, MetricContext context) {
        ReturnStatistics statistics = ReturnStatistics.of(context);
        double target = ReturnStatistics.toRoundReturn(
                parameters.riskFree(),
                context.game().require(Market.KEY).terms().roundsPerYear());
        Downside downside = context.tally(
                List.of(Downside.class, target), Downside.class, () -> new Downside(statistics.getTracker(), target));
        return rounds -> {
            double deviation = Math.sqrt(downside.squares / (double) rounds);
            return Figure.exact(statistics.annualiseRatio(statistics.getMeanReturn() - target, deviation));
        };
    }

    /** Sums the squared shortfalls below a target return. */
    private static final class Downside implements Observer {
        private final WealthTracker tracker;
        private final double target;
        private double squares;

        Downside(WealthTracker tracker, double target) {
            this.tracker = tracker;
            this.target = target;
        }

        @Override
        public void observe(long round, Strategy x, Strategy y) {
            tracker.observe(round, x, y);
            double shortfall = Math.min(0, tracker.getGrowth() - 1 - target);
            squares += shortfall * shortfall;
        }

        @Override
        public void persist(State state) {
            squares = state.number("squares", squares);
        }
    }
}
