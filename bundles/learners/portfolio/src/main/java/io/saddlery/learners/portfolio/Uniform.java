package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import org.osgi.service.component.annotations.Component;

/** The constant rebalanced portfolio with equal weights, or with the given start weights. */
@Component(service = SeatLearnerFactory.class)
public final class Uniform implements PortfolioLearnerFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("uniform", "Rebalances to the start weights (equal by default) in every round.");
    }

    @Override
    public SeatLearner create(Descriptor.None parameters, SeatContext context) {
        return new WeightVectorLearner(context.start()) {
            @Override
            public void update(SeatFeedback feedback) {}
        };
    }
}
