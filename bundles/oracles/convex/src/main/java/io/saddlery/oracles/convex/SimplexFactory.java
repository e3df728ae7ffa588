package io.saddlery.oracles.convex;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates probability simplices. */
@Component
public final class SimplexFactory implements DomainFactory<SimplexFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of weights.", min = 1, max = ConvexDomainLimits.MAX_DIMENSION)
            int dimension) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("simplex", "Non-negative weights that sum to 1.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new SimplexDomain(parameters.dimension());
    }
}
