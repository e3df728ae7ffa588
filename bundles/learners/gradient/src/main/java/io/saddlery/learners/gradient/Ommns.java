package io.saddlery.learners.gradient;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.ExpConcave;
import java.util.Arrays;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** The online min-max Newton step: OMMO's algorithm 2, with the block-diagonal M and the A₀ that its proof needs. */
@Component
public final class Ommns implements LearnerFactory<Ommns.Parameters> {
    public enum Preset {
        ADAPTIVE,
        THEORY
    }

    public enum Blocks {
        SEPARATE,
        JOINT
    }

    public record Parameters(
            @Param(value = NewtonLearnerBuilder.GAMMA_DESCRIPTION, positive = true)
            Optional<Double> gamma,

            @Param(value = NewtonLearnerBuilder.EPSILON_DESCRIPTION, positive = true)
            Optional<Double> epsilon,

            @Param(value = NewtonLearnerBuilder.PRESET_DESCRIPTION, fallback = "adaptive")
            Preset preset,

            @Param(
                    value = "A matrix for each player, or the one matrix M = FFᵀ that the paper prints.",
                    fallback = "separate")
            Blocks blocks) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("ommns", "The online min-max Newton step, for exp-concave games.", Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        int[] playerDimensions = NewtonLearnerBuilder.getPlayerDimensions(context);
        boolean joint = parameters.blocks() == Blocks.JOINT;
        return new NewtonLearnerBuilder(
                        joint ? new int[] {Arrays.stream(playerDimensions).sum()} : playerDimensions,
                        ExpConcave.KEY,
                        context.game().find(ExpConcave.KEY).map(ExpConcave::alpha),
                        joint ? 2 : 1,
                        "sdual-gap",
                        "OMMO theorem 2")
                .build(parameters.gamma(), parameters.epsilon(), parameters.preset(), context);
    }
}
