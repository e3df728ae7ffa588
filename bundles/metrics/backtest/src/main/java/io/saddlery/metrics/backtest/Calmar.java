package io.saddlery.metrics.backtest;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The Calmar ratio, over the whole run. */
@Component(service = MetricFactory.class)
public final class Calmar extends ReturnMetric {
    public Calmar() {
        super(
                "calmar",
                "The annual return divided by the maximum drawdown; 0 if wealth never falls.",
                Descriptor.Trait.HIGHER_IS_BETTER);
    }

    @Override
    double compute(ReturnStatistics statistics) {
        double drawdown = statistics.computeMaxDrawdown();
        return drawdown > 0 ? statistics.computeAnnualReturn() / drawdown : 0;
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return false;
    }
}
