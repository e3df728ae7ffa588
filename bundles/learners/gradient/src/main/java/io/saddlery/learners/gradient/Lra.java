package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** OMMO's algorithm 4 with a choice of M, of which ogda and ommns are the named cases. */
@Component
public final class Lra implements LearnerFactory<Lra.Parameters> {
    public enum MatrixKind {
        IDENTITY,
        BLOCKS,
        JOINT
    }

    public record Parameters(
            @Param(value = "What a round adds to A: I, each player's FFᵀ, or the whole FFᵀ.", fallback = "blocks")
            MatrixKind matrix,

            @Param(
                    value = NewtonLearnerBuilder.GAMMA_DESCRIPTION + " With the identity, it is ogda's λ.",
                    positive = true)
            Optional<Double> gamma,

            @Param(value = NewtonLearnerBuilder.EPSILON_DESCRIPTION + " With the identity, it is 0.", min = 0)
            Optional<Double> epsilon,

            @Param(value = NewtonLearnerBuilder.PRESET_DESCRIPTION, fallback = "adaptive")
            Ommns.Preset preset) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "lra",
                        "The update that ogda and ommns share: a step in a growing matrix norm.",
                        Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        if (parameters.matrix() == MatrixKind.IDENTITY) {
            return createIdentityLearner(parameters, context);
        }
        if (parameters.epsilon().orElse(1.0) == 0) {
            throw BadInput.at(
                    "epsilon",
                    "epsilon must be positive unless matrix is identity, but is 0; rank-one terms alone leave A singular");
        }
        Ommns.Blocks blocks = parameters.matrix() == MatrixKind.JOINT ? Ommns.Blocks.JOINT : Ommns.Blocks.SEPARATE;
        return new Ommns()
                .create(
                        new Ommns.Parameters(parameters.gamma(), parameters.epsilon(), parameters.preset(), blocks),
                        context);
    }

    private static Learner createIdentityLearner(Parameters parameters, LearnerContext context) {
        double epsilon = parameters.epsilon().orElse(0.0);
        if (epsilon == 0) {
            return new Ogda()
                    .create(new Ogda.Parameters(parameters.gamma(), Optional.of(parameters.preset())), context);
        }
        double gamma = parameters
                .gamma()
                .or(() -> context.game().find(StronglyConvex.KEY).map(StronglyConvex::lambda))
                .orElseThrow(() -> BadInput.at(
                        "gamma",
                        "gamma is required, because the game declares no strong convexity to use as its default"));
        return new JointLearner(
                new GradientUpdate(
                        UpdateDomain.forBothPlayers(context), (age, _) -> 1 / (gamma * (epsilon + (double) age))),
                context);
    }
}
