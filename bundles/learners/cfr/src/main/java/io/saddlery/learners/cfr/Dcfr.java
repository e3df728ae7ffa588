package io.saddlery.learners.cfr;

import io.saddlery.api.Param;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.tree.RegretRule;
import org.osgi.service.component.annotations.Component;

/** Discounted CFR (Brown and Sandholm, 2019). */
@Component(service = {LearnerFactory.class, SeatLearnerFactory.class})
public final class Dcfr extends CfrFactory<Dcfr.Parameters> {
    public record Parameters(
            @Param(value = ALPHA, fallback = "1.5") double alpha,

            @Param(value = "The same exponent for negative regrets.", fallback = "0")
            double beta,

            @Param(value = GAMMA, fallback = "2", min = 0, max = MAX_EXPONENT)
            double gamma) {}

    public Dcfr() {
        super(
                "dcfr",
                "Discounted CFR, on game trees.",
                Parameters.class,
                p -> new RegretRule(p.alpha(), p.beta(), p.gamma(), 0));
    }
}
