package io.saddlery.learners.cfr;

import io.saddlery.api.Param;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.tree.RegretRule;
import org.osgi.service.component.annotations.Component;

/** CFR that discards negative regrets (Tammelin, 2014). */
@Component(service = {LearnerFactory.class, SeatLearnerFactory.class})
public final class CfrPlus extends CfrFactory<CfrPlus.Parameters> {
    public record Parameters(
            @Param(value = GAMMA, fallback = "1", min = 0, max = MAX_EXPONENT)
            double gamma) {}

    public CfrPlus() {
        super(
                "cfr+",
                "CFR that discards negative regrets, on game trees.",
                Parameters.class,
                p -> new RegretRule(NO_DISCOUNT, DISCARD, p.gamma(), 0));
    }
}
