package io.saddlery.metrics.backtest;

import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** Minus the total payoff, less the cost of fees. */
@Component(service = MetricFactory.class)
public final class LogWealth extends ReturnMetric {
    public LogWealth() {
        super("log-wealth", "The logarithm of wealth, after fees.", Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return statistics.getLogWealth();
    }
}
