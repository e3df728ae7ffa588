package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates balls of the nuclear norm. */
@Component
public final class NuclearBallFactory implements DomainFactory<NuclearBallFactory.Parameters> {
    public record Parameters(
            @Param(
                    value = "The number of rows. The coordinates are in row-major order.",
                    min = 1,
                    max = LinearDomainLimits.MAX_DIMENSION)
            int rows,

            @Param(value = "The number of columns.", min = 1, max = LinearDomainLimits.MAX_DIMENSION)
            int columns,

            @Param(
                    value = "The maximum sum of singular values.",
                    fallback = "1",
                    min = 0,
                    max = LinearDomainLimits.MAX_RADIUS)
            double radius) {
        public Parameters {
            LinearDomainLimits.requireMatrixFits(rows, columns);
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "nuclear-ball",
                "Matrices whose singular values have a bounded sum: the mixtures of matrices of rank one.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new NuclearBall(parameters.rows(), parameters.columns(), parameters.radius());
    }
}
