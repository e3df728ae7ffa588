package io.saddlery.metrics.backtest;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.market.Market;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;

/** A metric without parameters that is computed from the {@link ReturnStatistics}. */
abstract class ReturnMetric implements MetricFactory<Descriptor.None> {
    private final String name;
    private final String description;
    private final Descriptor.Trait[] traits;

    ReturnMetric(String name, String description, Descriptor.Trait... traits) {
        this.name = name;
        this.description = description;
        this.traits = traits;
    }

    abstract double compute(ReturnStatistics statistics);

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(name, description).needing(Market.KEY).with(traits);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        ReturnStatistics statistics = ReturnStatistics.of(context);
        return rounds -> Figure.exact(compute(statistics));
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return true;
    }
}
