package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates balls of the 1-norm. */
@Component
public final class L1BallFactory implements DomainFactory<L1BallFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of coordinates.", min = 1, max = LinearDomainLimits.MAX_DIMENSION)
            int dimension,

            @Param(
                    value = "The maximum sum of absolute values.",
                    fallback = "1",
                    min = 0,
                    max = LinearDomainLimits.MAX_RADIUS)
            double radius) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "l1-ball", "A ball of the 1-norm about the origin, whose vertices are sparse.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new NormBall(parameters.dimension(), 1, parameters.radius());
    }
}
