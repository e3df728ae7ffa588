package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Gradient descent-ascent with a constant step (Arrow, Hurwicz and Uzawa, 1958): x ← Π(x − step·g) for each player. */
@Component
public final class Gda implements SeatLearnerFactory<Gda.Parameters> {
    private static final long LIVE_HORIZON = 1000;

    public record Parameters(
            @Param(
                    value =
                            "The step. By default D/(G√T), for the diameter D, the largest gradient norm G so far and T rounds (1000 in live play).",
                    positive = true)
            Optional<Double> step) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("gda", "Gradient descent-ascent with a constant step.", Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        UpdateDomain region = UpdateDomain.forPlayer(context);
        if (parameters.step().isPresent()) {
            double step = parameters.step().get();
            return new GradientUpdate(region, (_, _) -> step);
        }
        double rootHorizon = Math.sqrt((double) context.horizon().orElse(LIVE_HORIZON));
        return new GradientUpdate(
                region,
                (_, statistics) -> statistics.getMaxNorm() > 0
                        ? statistics.getDiameter() / (statistics.getMaxNorm() * rootHorizon)
                        : 0);
    }
}
