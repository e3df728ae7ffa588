package io.saddlery.learners.cfr;

import io.saddlery.api.Param;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.tree.RegretRule;
import org.osgi.service.component.annotations.Component;

/** Predictive CFR+ (Farina, Kroer and Sandholm, 2021). */
@Component(service = {LearnerFactory.class, SeatLearnerFactory.class})
public final class PcfrPlus extends CfrFactory<PcfrPlus.Parameters> {
    public record Parameters(
            @Param(value = GAMMA, fallback = "2", min = 0, max = MAX_EXPONENT)
            double gamma) {}

    public PcfrPlus() {
        super(
                "pcfr+",
                "Predictive CFR+, on game trees.",
                Parameters.class,
                p -> new RegretRule(NO_DISCOUNT, DISCARD, p.gamma(), 1));
    }
}
