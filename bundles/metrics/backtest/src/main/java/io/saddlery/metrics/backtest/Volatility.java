package io.saddlery.metrics.backtest;

import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The annualised standard deviation of returns. */
@Component(service = MetricFactory.class)
public final class Volatility extends ReturnMetric {
    public Volatility() {
        super("volatility", "The standard deviation of the rounds' returns, scaled to a year.");
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return statistics.computeVolatility();
    }
}
