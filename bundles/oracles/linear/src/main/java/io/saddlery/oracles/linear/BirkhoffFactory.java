package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates Birkhoff polytopes, the mixtures of assignments. */
@Component
public final class BirkhoffFactory implements DomainFactory<BirkhoffFactory.Parameters> {
    public record Parameters(
            @Param(
                    value = "n, the number of rows and of columns. The n² coordinates are in row-major order.",
                    min = 1,
                    max = LinearDomainLimits.MAX_MATRIX_ORDER)
            int size) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "birkhoff",
                "Doubly stochastic matrices: the mixtures of assignments of rows to columns.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        LinearDomainLimits.requireMatrixFits(parameters.size(), parameters.size());
        return new Birkhoff(parameters.size());
    }
}
