package io.saddlery.metrics.backtest;

import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The compound annual growth rate. */
@Component(service = MetricFactory.class)
public final class AnnualReturn extends ReturnMetric {
    public AnnualReturn() {
        super(
                "annual-return",
                "The compound annual growth rate over the dates played; 0.1 is 10%.",
                Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return statistics.computeAnnualReturn();
    }
}
