package io.saddlery.learners.perturbed;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Simplex;
import io.saddlery.numerics.UncertifiedOracle;
import io.saddlery.numerics.perturbation.PerturbedOracle;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Derives a perturbed linear oracle for every domain with a linear oracle, with a faster one for the simplex. */
@Component
public final class PerturbedOracles implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "perturbed-leaders",
                "Linear oracles with random perturbations, sampled directly from their exact distribution on a simplex.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(new Rule<>(PerturbedOracle.KEY, Rule.GENERIC, PerturbedOracles::derivePerturbedOracle));
    }

    private static Optional<PerturbedOracle.Factory> derivePerturbedOracle(Capabilities domain) {
        if (!domain.has(Domain.KEY) || !domain.has(LinearOracle.KEY)) {
            return Optional.empty();
        }
        int dimension = domain.require(Domain.KEY).dimension();
        return Optional.of(noise -> domain.find(Simplex.KEY)
                .flatMap(simplex -> PerturbedOracle.forSimplex(dimension, noise))
                .orElseGet(() ->
                        PerturbedOracle.fromLinearOracle(UncertifiedOracle.requireOrExact(domain), dimension, noise)));
    }
}
