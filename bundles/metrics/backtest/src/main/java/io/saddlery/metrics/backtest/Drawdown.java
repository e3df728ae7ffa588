package io.saddlery.metrics.backtest;

import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The maximum drawdown. */
@Component(service = MetricFactory.class)
public final class Drawdown extends ReturnMetric {
    public Drawdown() {
        super("drawdown", "The largest fraction of wealth lost since an earlier peak.");
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return statistics.computeMaxDrawdown();
    }
}
