package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import org.osgi.service.component.annotations.Component;

/** Buys the start weights in round 1 and makes no further trade. */
@Component(service = SeatLearnerFactory.class)
public final class BuyAndHold implements PortfolioLearnerFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("buy-and-hold", "Buys the start weights (equal by default) and never trades again.")
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Descriptor.None parameters, SeatContext context) {
        return new WeightVectorLearner(context.start()) {
            // Entry i of the gradient is −rᵢ/⟨x, r⟩, where r holds the price relatives after manipulation.
            @Override
            public void update(SeatFeedback feedback) {
                double[] gradient = feedback.gradient();
                for (int i = 0; i < weights.length; i++) {
                    weights[i] *= -gradient[i];
                }
                normaliseWeights();
            }
        };
    }
}
