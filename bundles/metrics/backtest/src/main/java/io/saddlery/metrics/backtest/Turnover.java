package io.saddlery.metrics.backtest;

import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The mean of ‖x − the last weights after drift‖₁. */
@Component(service = MetricFactory.class)
public final class Turnover extends ReturnMetric {
    public Turnover() {
        super("turnover", "The mean over rounds of the fraction of wealth bought plus the fraction sold.");
    }

    @Override
    double compute(ReturnStatistics statistics) {
        return statistics.computeMeanTurnover();
    }
}
