package io.saddlery.metrics.distance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The Wasserstein-1 distance: the integral probability metric of functions that are 1-Lipschitz. */
@Component
public final class Wasserstein implements MetricFactory<Reference.Parameters> {
    @Override
    public Descriptor<Reference.Parameters> descriptor() {
        return Descriptor.of(
                "wasserstein",
                "The Wasserstein-1 distance from the average mixed strategy to the reference.",
                Reference.Parameters.class);
    }

    @Override
    public Metric create(Reference.Parameters parameters, MetricContext context) {
        return new ReferenceDistance(
                context,
                parameters.reference(),
                parameters.seat(),
                (difference, _, radius) -> ReferenceDistance.withError(computeDistance(difference), radius));
    }

    static double computeDistance(SignedMeasure difference) {
        return new OptimalTransport(difference, distance -> distance).computeCost();
    }
}
