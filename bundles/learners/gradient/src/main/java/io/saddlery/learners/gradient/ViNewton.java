package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Arrays;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** The low-rank Newton method for variational inequalities: OMMO's algorithm 6, which is algorithm 4 in blocks. */
@Component
public final class ViNewton implements LearnerFactory<ViNewton.Parameters> {
    public record Parameters(
            @Param(
                    value =
                            "The sizes of the blocks, covering x and then y; by default the game's own, or one for each player.",
                    min = 1)
            Optional<int[]> split,

            @Param(value = NewtonLearnerBuilder.GAMMA_DESCRIPTION, positive = true)
            Optional<Double> gamma,

            @Param(value = NewtonLearnerBuilder.EPSILON_DESCRIPTION, positive = true)
            Optional<Double> epsilon,

            @Param(value = NewtonLearnerBuilder.PRESET_DESCRIPTION, fallback = "adaptive")
            Ommns.Preset preset) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "vi-newton",
                        "A Newton step that learns curvature separately in each part of a split, for low-rank monotone operators.",
                        Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        Optional<LowRankMonotone> declared = context.game().find(LowRankMonotone.KEY);
        int[] playerDimensions = NewtonLearnerBuilder.getPlayerDimensions(context);
        int[] split = parameters
                .split()
                .or(() -> declared.map(LowRankMonotone::split))
                .orElse(playerDimensions);
        int dimension = Arrays.stream(playerDimensions).sum();
        if (Arrays.stream(split).asLongStream().sum() != dimension
                || Arrays.stream(split).anyMatch(size -> size < 1)) {
            throw BadInput.at(
                    "split",
                    "the block sizes must be positive and sum to the game's dimension " + dimension + ", but are "
                            + Arrays.toString(split));
        }
        Optional<Double> alpha = declared.filter(known -> Arrays.equals(known.split(), split))
                .map(LowRankMonotone::alpha)
                .or(() -> deriveAlphaFromStrongConvexity(context.game()));
        return new NewtonLearnerBuilder(split, LowRankMonotone.KEY, alpha, 1, "vi-regret", "OMMO theorem 3.12")
                .build(parameters.gamma(), parameters.epsilon(), parameters.preset(), context);
    }

    /** λ/L₀² holds for every split, by the Cauchy-Schwarz inequality. */
    private static Optional<Double> deriveAlphaFromStrongConvexity(Capabilities game) {
        return game.find(StronglyConvex.KEY)
                .flatMap(strong ->
                        game.find(Lipschitz.KEY).map(bound -> strong.lambda() / (bound.constant() * bound.constant())));
    }
}
