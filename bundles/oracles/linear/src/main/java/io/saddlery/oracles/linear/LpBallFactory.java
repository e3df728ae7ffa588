package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates balls of any p-norm. */
@Component
public final class LpBallFactory implements DomainFactory<LpBallFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of coordinates.", min = 1, max = LinearDomainLimits.MAX_DIMENSION)
            int dimension,

            @Param(value = "The norm's exponent. For the maximum norm use a box.", min = 1, max = 1e6)
            double p,

            @Param(
                    value = "The maximum p-norm of a point.",
                    fallback = "1",
                    min = 0,
                    max = LinearDomainLimits.MAX_RADIUS)
            double radius) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("lp-ball", "A ball of the p-norm about the origin.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new NormBall(parameters.dimension(), parameters.p(), parameters.radius());
    }
}
