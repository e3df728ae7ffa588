package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Smooth;
import io.saddlery.numerics.learner.LearnerAdapters;
import io.saddlery.numerics.perturbation.Noise;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Creates optimistic follow the perturbed leader in mixed strategies ({@link MixedOftplState}), for games that are
 * not convex-concave.
 */
@Component
public final class OftplMixed
        implements LearnerFactory<OftplMixed.Parameters>, SeatLearnerFactory<OftplMixed.Parameters> {
    private static final int MAX_SAMPLES = 1_000_000;
    private static final int DEFAULT_SAMPLES = 256;

    /** The values of the {@code guess} parameter: the opponent's strategy in the predicted loss. */
    public enum OpponentPrediction {
        NONE,
        LAST,
        LEADER
    }

    public record Parameters(
            @Param(
                    value = "The number of perturbed best responses in each play; by default 256, or the number of"
                            + " rounds with preset: theory.",
                    min = 1,
                    max = MAX_SAMPLES)
            Optional<Integer> samples,

            @Param(
                    value = "The linear perturbation; gumbel instead perturbs each point of a finite set or a grid "
                            + "independently, which gives multiplicative weights.",
                    fallback = "exponential")
            Noise noise,

            @Param(value = Oftpl.ETA, positive = true) Optional<Double> eta,

            @Param("The prediction of the next loss; by default leader (against what the opponent would play without a"
                    + " prediction), or last for one player; none is plain follow the perturbed leader.")
            Optional<OpponentPrediction> guess,

            @Param(
                    value =
                            "`theory` uses eta and samples from the paper's theorem 5.2; it converges much more slowly.",
                    fallback = "adaptive")
            Oftpl.Preset preset) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "oftpl-mixed",
                        "Optimistic follow the perturbed leader in mixed strategies, for nonconvex games.",
                        Parameters.class)
                .needing(Payoff.KEY)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        return LearnerAdapters.toLearner(createState(
                parameters, parameters.guess().orElse(OpponentPrediction.LEADER), context, Players.listBoth(context)));
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        OpponentPrediction guess = parameters.guess().orElse(OpponentPrediction.LAST);
        if (guess == OpponentPrediction.LEADER) {
            throw BadInput.at(
                    "guess", "leader needs both players; use oftpl-mixed for both, or set guess to none or last");
        }
        return LearnerAdapters.toSeatLearner(createState(parameters, guess, context, List.of(context)));
    }

    private static MixedOftplState createState(
            Parameters parameters, OpponentPrediction guess, PlayerContext context, List<SeatContext> players) {
        players.forEach(Players::requireMinima);
        boolean theory = parameters.preset() == Oftpl.Preset.THEORY;
        int samples = parameters
                .samples()
                .orElseGet(() ->
                        theory ? (int) Math.min(MAX_SAMPLES, OftplTheory.requireHorizon(context)) : DEFAULT_SAMPLES);
        Optional<Double> eta =
                parameters.eta().or(() -> theory ? Optional.of(computeTheoryEta(context, players)) : Optional.empty());
        return new MixedOftplState(
                players, guess, eta, new ResponseSampler(context, players, parameters.noise(), samples));
    }

    /** Theorem 5.2's 10d²D(L + 1). */
    private static double computeTheoryEta(PlayerContext context, List<SeatContext> players) {
        double dimension = players.stream()
                .mapToInt(player -> player.domain().dimension())
                .max()
                .orElseThrow();
        double diameter = players.stream()
                .mapToDouble(player -> player.domain().diameter())
                .max()
                .orElseThrow();
        if (Double.isInfinite(diameter)) {
            throw BadInput.at("preset", "theory needs bounded domains; bound them, or give eta");
        }
        return 10
                * dimension
                * dimension
                * diameter
                * (context.game().require(Smooth.KEY).constant() + 1);
    }
}
