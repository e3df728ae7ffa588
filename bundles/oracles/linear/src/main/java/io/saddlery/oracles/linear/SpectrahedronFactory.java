package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates spectrahedra, the sets of density matrices. */
@Component
public final class SpectrahedronFactory implements DomainFactory<SpectrahedronFactory.Parameters> {
    public record Parameters(
            @Param(
                    value = "n, the number of rows and of columns. The n² coordinates are in row-major order.",
                    min = 1,
                    max = LinearDomainLimits.MAX_MATRIX_ORDER)
            int size,

            @Param(
                    value = "The sum of the eigenvalues.",
                    fallback = "1",
                    positive = true,
                    max = LinearDomainLimits.MAX_RADIUS)
            double trace) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "spectrahedron", "Symmetric positive semidefinite matrices with a given trace.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        LinearDomainLimits.requireMatrixFits(parameters.size(), parameters.size());
        return new Spectrahedron(parameters.size(), parameters.trace());
    }
}
