package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LiveInput;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.learner.LearnerAdapters;
import io.saddlery.numerics.perturbation.Noise;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Creates optimistic follow the perturbed leader ({@link OftplState}), which needs only a linear oracle of each
 * domain.
 */
@Component
public final class Oftpl implements LearnerFactory<Oftpl.Parameters>, SeatLearnerFactory<Oftpl.Parameters> {
    static final int MAX_SAMPLES = 10_000_000;
    static final String SAMPLES =
            "The number of oracle calls averaged in each play; by default 256 (fewer past 2,048 coordinates, except on a simplex), or the number of rounds with preset: theory.";
    static final String NOISE =
            "The perturbation; by default gumbel on a simplex, toll on flows with cycles and gaussian elsewhere, or ball with preset: theory.";
    static final String ETA = "A constant scale for the noise; by default it grows with the prediction errors.";
    static final String PRESET =
            "`theory` uses the paper's noise, eta and samples, and reports its bounds; it converges much more slowly.";
    static final String REUSE =
            "Whether self-play on an unchanging game uses the same perturbations for a round's prediction and its play, stratified on a simplex.";

    private static final int DEFAULT_SAMPLES = 256;
    private static final int COORDINATES_PER_STEP = 2048 * DEFAULT_SAMPLES;

    public enum Preset {
        ADAPTIVE,
        THEORY
    }

    public record Parameters(
            @Param(value = SAMPLES, min = 1, max = MAX_SAMPLES)
            Optional<Integer> samples,

            @Param(NOISE) Optional<Noise> noise,
            @Param(value = ETA, positive = true) Optional<Double> eta,

            @Param(
                    "The prediction of the next gradient; by default leader (the gradient where both players would play without a prediction), or last for one player and in live rounds that provide only gradients.")
            Optional<GradientPrediction> guess,

            @Param(value = PRESET, fallback = "adaptive") Preset preset,
            @Param(value = REUSE, fallback = "true") boolean reuse) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "oftpl",
                        "Optimistic follow the perturbed leader: projection-free, with parallel oracle calls.",
                        Parameters.class)
                .needing(LinearOracle.KEY)
                .with(Descriptor.Trait.TAKES_GRADIENTS);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        // A live game without a data feed provides only the gradients at the play.
        boolean onlyGradients = context.horizon().isEmpty() && !context.game().has(LiveInput.KEY);
        GradientPrediction guess =
                parameters.guess().orElse(onlyGradients ? GradientPrediction.LAST : GradientPrediction.LEADER);
        return LearnerAdapters.toLearner(createState(parameters, guess, context, Players.listBoth(context)));
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        GradientPrediction guess = parameters.guess().orElse(GradientPrediction.LAST);
        if (guess == GradientPrediction.LEADER) {
            throw BadInput.at(
                    "guess",
                    "leader needs both players; use oftpl for both, or set guess to none, last, mean or predictor");
        }
        return LearnerAdapters.toSeatLearner(createState(parameters, guess, context, List.of(context)));
    }

    private static OftplState createState(
            Parameters parameters, GradientPrediction guess, PlayerContext context, List<SeatContext> players) {
        players.forEach(Players::requireConvex);
        Players.requireMemory(context, players);
        context.assume(Property.CONVEX_CONCAVE);
        boolean theory = parameters.preset() == Preset.THEORY;
        List<Noise> noises = players.stream()
                .map(player -> parameters.noise().orElse(theory ? Noise.BALL : getDefaultNoise(player)))
                .toList();
        int samples = parameters
                .samples()
                .orElseGet(() -> theory
                        ? (int) Math.min(MAX_SAMPLES, OftplTheory.requireHorizon(context))
                        : getDefaultSampleCount(players));
        boolean reuse = parameters.reuse()
                && players.size() == 2
                && !theory
                && !context.game().has(Adversary.KEY);
        StationarityDetector stationarity =
                new StationarityDetector(context.game().require(Game.KEY), reuse);
        LeaderSampler sampler = new LeaderSampler(context, players, noises, samples);
        if (!theory && parameters.eta().isEmpty()) {
            return new OftplState(
                    players, guess, new AdaptiveNoiseScale(context, players, noises), sampler, stationarity);
        }
        FixedNoiseScale scale = new FixedNoiseScale(
                parameters.eta().orElseGet(() -> OftplTheory.computeEta(context, players, guess)), players.size());
        if (noises.stream().allMatch(Noise.BALL::equals) && !reuse) {
            OftplTheory.reportBounds(context, players, scale, samples, stationarity);
        }
        return new OftplState(players, guess, scale, sampler, stationarity);
    }

    private static Noise getDefaultNoise(SeatContext player) {
        return player.oracles()
                .find(Noise.PREFERRED)
                .orElse(player.oracles().has(Simplex.KEY) ? Noise.GUMBEL : Noise.GAUSSIAN);
    }

    /** Limits the work of a step: m samples cost at least m·d, except on a simplex, where they cost m + d. */
    private static int getDefaultSampleCount(List<SeatContext> players) {
        int dimension = players.stream()
                .filter(player -> !player.oracles().has(Simplex.KEY))
                .mapToInt(player -> player.domain().dimension())
                .reduce(1, Math::max);
        return Math.clamp(COORDINATES_PER_STEP / dimension, 1, DEFAULT_SAMPLES);
    }
}
