package io.saddlery.learners.cfr;

import io.saddlery.api.Param;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.tree.RegretRule;
import org.osgi.service.component.annotations.Component;

/** Predictive discounted CFR+ (Xu et al., 2024). */
@Component(service = {LearnerFactory.class, SeatLearnerFactory.class})
public final class PdcfrPlus extends CfrFactory<PdcfrPlus.Parameters> {
    public record Parameters(
            @Param(value = ALPHA, fallback = "2.3") double alpha,

            @Param(value = GAMMA, fallback = "5", min = 0, max = MAX_EXPONENT)
            double gamma) {}

    public PdcfrPlus() {
        super(
                "pdcfr+",
                "Predictive discounted CFR+, on game trees.",
                Parameters.class,
                p -> new RegretRule(p.alpha(), DISCARD, p.gamma(), 1));
    }
}
