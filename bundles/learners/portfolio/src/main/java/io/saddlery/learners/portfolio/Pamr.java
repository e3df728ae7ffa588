package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/** Passive aggressive mean reversion (Li, Zhao, Hoi and Gopalkrishnan, 2012), without a slack variable. */
@Component(service = SeatLearnerFactory.class)
public final class Pamr implements PortfolioLearnerFactory<Pamr.Parameters> {
    public record Parameters(
            @Param(value = "ε: the weights change after a round with ⟨x, r⟩ above it.", fallback = "0.5", min = 0)
            double epsilon) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "pamr",
                        "Passive aggressive mean reversion: moves weight to the assets that fell in the last round.",
                        Parameters.class)
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new PassiveAggressiveLearner(context) {
            @Override
            void updateWeights(double[] relatives) {
                Vectors.copy(relatives, signal);
                Vectors.scale(-1, signal);
                stepToTarget(-parameters.epsilon());
            }
        };
    }
}
