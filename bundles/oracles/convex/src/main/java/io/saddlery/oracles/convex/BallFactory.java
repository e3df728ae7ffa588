package io.saddlery.oracles.convex;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates Euclidean balls. */
@Component
public final class BallFactory implements DomainFactory<BallFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of coordinates.", min = 1, max = ConvexDomainLimits.MAX_DIMENSION)
            int dimension,

            @Param(value = "The maximum distance from the origin.", fallback = "1", min = 0, max = 1e100)
            double radius) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("ball", "A Euclidean ball about the origin.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new BallDomain(parameters.dimension(), parameters.radius());
    }
}
