package io.saddlery.learners.cfr;

import io.saddlery.api.Param;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.tree.RegretRule;
import org.osgi.service.component.annotations.Component;

/** Counterfactual regret minimisation (Zinkevich, Johanson, Bowling and Piccione, 2007). */
@Component(service = {LearnerFactory.class, SeatLearnerFactory.class})
public final class Cfr extends CfrFactory<Cfr.Parameters> {
    public record Parameters(
            @Param(value = GAMMA, fallback = "0", min = 0, max = MAX_EXPONENT)
            double gamma) {}

    public Cfr() {
        super(
                "cfr",
                "Counterfactual regret minimisation, on game trees.",
                Parameters.class,
                p -> new RegretRule(NO_DISCOUNT, NO_DISCOUNT, p.gamma(), 0));
    }
}
