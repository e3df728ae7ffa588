package io.saddlery.learners.simplex;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Hedge, or multiplicative weights (Freund and Schapire, 1997): x ∝ x₁ exp(−η Σℓ), where x₁ is the start. */
@Component
public final class Hedge implements SeatLearnerFactory<Hedge.Parameters> {
    public record Parameters(
            @Param(
                    value =
                            "A constant learning rate η. By default η = √(2 ln(1/p) / Σw²), where p is the smallest weight of the start and w is the range (maximum minus minimum) of a round's loss.",
                    positive = true)
            Optional<Double> eta) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("hedge", "Multiplicative weights, on a simplex.", Parameters.class)
                .needing(Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        return new HedgeLearner(parameters.eta(), context.start(), /* optimistic= */ false);
    }
}
