package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** ‖z_T − z′‖, between the means where either is mixed. */
@Component
public final class LastDistance implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("last-distance", "The distance from the last play to the cumulative saddle point.")
                .needing(HindsightSolver.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return SaddleDistance.createMetric(context, context::last);
    }
}
