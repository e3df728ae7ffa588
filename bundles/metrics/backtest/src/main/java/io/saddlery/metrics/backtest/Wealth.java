package io.saddlery.metrics.backtest;

import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The final wealth of a backtest. */
@Component(service = MetricFactory.class)
public final class Wealth extends ReturnMetric {
    public Wealth() {
        super("wealth", "The final wealth from an initial 1, after fees.", Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return Math.exp(statistics.getLogWealth());
    }
}
