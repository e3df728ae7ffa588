package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Creates the mixtures of subsets of k items out of n. */
@Component
public final class SubsetsFactory implements DomainFactory<SubsetsFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of items to choose from.", min = 1, max = LinearDomainLimits.MAX_DIMENSION)
            int dimension,

            @Param(value = "The number of items chosen.", min = 0)
            int k,

            @Param("The items' names; by default they are numbered from 1.")
            Optional<List<String>> labels) {
        public Parameters {
            if (k > dimension) {
                throw BadInput.at("k", "k is " + k + ", but must be at most the dimension, " + dimension + "; lower k");
            }
            if (labels.isPresent()
                    && Set.copyOf(labels.get()).size() != labels.get().size()) {
                throw BadInput.at("labels", "two items have the same name; rename one");
            }
            if (labels.isPresent() && labels.get().size() != dimension) {
                throw BadInput.at(
                        "labels",
                        "there are " + labels.get().size() + " names for " + dimension + " items; give one for each");
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "subsets",
                "Mixtures of k items out of n: each coordinate is the probability that one is chosen.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        return new Subsets(
                parameters.dimension(), parameters.k(), parameters.labels().orElse(List.of()));
    }
}
