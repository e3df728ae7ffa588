package io.saddlery.learners.perturbed;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Follow the perturbed leader (Kalai and Vempala, 2005), which is {@link Oftpl} without a prediction. */
@Component
public final class Ftpl implements LearnerFactory<Ftpl.Parameters>, SeatLearnerFactory<Ftpl.Parameters> {
    public record Parameters(
            @Param(value = Oftpl.SAMPLES, min = 1, max = Oftpl.MAX_SAMPLES)
            Optional<Integer> samples,

            @Param(Oftpl.NOISE) Optional<Noise> noise,

            @Param(value = "A constant scale for the noise; by default it grows with the gradients.", positive = true)
            Optional<Double> eta,

            @Param(value = Oftpl.PRESET, fallback = "adaptive")
            Oftpl.Preset preset,

            @Param(value = Oftpl.REUSE, fallback = "true") boolean reuse) {
        Oftpl.Parameters withoutGuess() {
            return new Oftpl.Parameters(samples, noise, eta, Optional.of(GradientPrediction.NONE), preset, reuse);
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("ftpl", "Follow the perturbed leader: oftpl without a prediction.", Parameters.class)
                .needing(LinearOracle.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        return new Oftpl().create(parameters.withoutGuess(), context);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new Oftpl().create(parameters.withoutGuess(), context);
    }
}
