package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The duality gap of the last play in the mean game. */
@Component
public final class LastGap implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("last-gap", "The duality gap of the last play in the mean of the rounds.")
                .needing(Payoff.KEY, RoundSum.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return new MeanGameGap(context, context::last);
    }
}
