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

/**
 * Optimistic multiplicative weights (Rakhlin and Sridharan, 2013; Syrgkanis et al., 2015): x ∝ x₁ exp(−η(Σℓ + ℓₜ)), where
 * x₁ is the start and the last loss ℓₜ predicts the next. The default η decreases only with the prediction errors, so it
 * converges in self-play and keeps sublinear regret against an adversary.
 */
@Component
public final class OptimisticHedge implements SeatLearnerFactory<OptimisticHedge.Parameters> {
    public record Parameters(
            @Param(
                    value = "A constant learning rate η. By default η = √(2 ln(1/p) / Σw²), where p is the smallest"
                            + " weight of the start and w is the range (maximum minus minimum) of a round's change in"
                            + " the loss. A weight that starts at 0 stays 0 with a constant η; with the default, such"
                            + " a start is averaged with the uniform strategy after round 1.",
                    positive = true)
            Optional<Double> eta) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("optimistic-hedge", "Optimistic multiplicative weights, on a simplex.", Parameters.class)
                .needing(Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        return new HedgeLearner(parameters.eta(), context.start(), /* optimistic= */ true);
    }
}
