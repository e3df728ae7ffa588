package io.saddlery.metrics.backtest;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Param;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** Sharpe's (1966) ratio of excess return to risk. */
@Component
public final class Sharpe implements MetricFactory<Sharpe.Parameters> {
    public record Parameters(
            @Param(value = "The annual risk-free rate; 0.03 is 3%.", fallback = "0", min = -0.5, max = 1)
            double riskFree) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "sharpe",
                        "The mean excess return divided by its standard deviation, annualised; 0 if returns never vary.",
                        Parameters.class)
                .needing(Market.KEY)
                .with(Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    public Metric create(Parameters parameters, MetricContext context) {
        ReturnStatistics statistics = ReturnStatistics.of(context);
        return rounds -> Figure.exact(statistics.computeSharpeRatio(parameters.riskFree()));
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return true;
    }
}
