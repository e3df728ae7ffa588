package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import org.osgi.service.component.annotations.Component;

/** Creates the mixtures of allocations of integer units to fields. */
@Component
public final class AllocationsFactory implements DomainFactory<AllocationsFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of units; all are allocated.", min = 0, max = 1000)
            int units,

            @Param(value = "The number of fields.", min = 1, max = 200)
            int fields) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "allocations",
                "Mixtures of allocations of units: for each field, the probabilities that it gets 0, 1, 2, ... units.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new Allocations(parameters.units(), parameters.fields());
    }
}
