package io.saddlery.oracles.convex;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates unconstrained spaces. */
@Component
public final class FreeFactory implements DomainFactory<FreeFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of coordinates.", min = 1, max = ConvexDomainLimits.MAX_DIMENSION)
            int dimension) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("free", "The whole space, with no constraint.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new FreeDomain(parameters.dimension());
    }
}
