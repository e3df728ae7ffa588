package io.saddlery.learners.gradient;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.Learner;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.LearnerFactory;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Online gradient descent-ascent: OMMO's algorithm 1, which is algorithm 4 with M = I, A₀ = 0 and γ = λ. */
@Component
public final class Ogda implements LearnerFactory<Ogda.Parameters> {
    /** Up to this L₁/λ the first steps 1/(λt) are stable even without a projection. */
    private static final double MAX_CONDITION_NUMBER = 4;

    public record Parameters(
            @Param(
                    value = "λ, which makes the step 1/(λt). By default the step is min{1/(λt), D/√(2 Σ‖F‖²)}, with"
                            + " the game's λ or 0.",
                    positive = true)
            Optional<Double> strongConvexity,

            // Optional, because stored experiments list every parameter that has a fallback, and format 1 lacks this
            // one.
            @Param("`theory` takes the paper's step 1/(λt), with the game's λ; the default is `adaptive`.")
            Optional<Ommns.Preset> preset) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "ogda",
                        "Online gradient descent-ascent, for strongly convex-concave games; for optimistic descent-ascent, use optimistic-gradient.",
                        Parameters.class)
                .needing(Projection.KEY);
    }

    @Override
    public Learner create(Parameters parameters, LearnerContext context) {
        return new JointLearner(
                createUpdate(parameters, UpdateDomain.forBothPlayers(context), context, "sdual-gap"), context);
    }

    /** Creates the update, and reports its bound on {@code metric} if the hypotheses hold. */
    static UpdateRule createUpdate(Parameters parameters, UpdateDomain region, PlayerContext context, String metric) {
        Capabilities game = context.game();
        double gameLambda = UpdateDomain.findLambda(game);
        if (parameters.strongConvexity().isPresent()) {
            return createTheoryUpdate(parameters.strongConvexity().get(), gameLambda, region, context, metric);
        }
        boolean theory = parameters.preset().equals(Optional.of(Ommns.Preset.THEORY));
        if (gameLambda == 0) {
            if (theory) {
                throw BadInput.at(
                        "preset",
                        "theory needs a strongly convex-concave game, and this game declares no λ;"
                                + " remove the preset, or give λ as a parameter");
            }
            return createAdaptiveUpdate(region, context, metric);
        }
        if (theory || (!region.isBounded() && isWellConditioned(game, gameLambda))) {
            return createTheoryUpdate(gameLambda, gameLambda, region, context, metric);
        }
        return createCappedUpdate(gameLambda, region, context, metric);
    }

    /** The step 1/(λt) of theorem 1, whose bound holds if the game's λ is at least as large. */
    private static UpdateRule createTheoryUpdate(
            double lambda, double gameLambda, UpdateDomain region, PlayerContext context, String metric) {
        context.assume(StronglyConvex.KEY);
        GradientUpdate update = new GradientUpdate(region, (age, _) -> 1 / (lambda * (double) age));
        // The game's λ is computed, so it may be one rounding error below the same number as typed.
        if (gameLambda >= lambda * (1 - 1e-12)) {
            Optional<Lipschitz> lipschitz = context.game().find(Lipschitz.KEY);
            context.guarantee(metric, "OMMO theorem 1", rounds -> {
                double maxNorm = lipschitz
                        .map(Lipschitz::constant)
                        .orElse(update.getStatistics().getMaxNorm());
                return maxNorm * maxNorm / (2 * lambda) * (1 + Math.log((double) rounds));
            });
        }
        return update;
    }

    /**
     * The step 1/max{λt, s_t} with s_t = √(2 Σ‖F‖²)/D. The cap keeps a small λ from moving the play between opposite
     * boundaries.
     *
     * <p>Let G be the largest ‖F‖. The usual proof gains the term ½D²(s_t − s_{t−1}) in each round with s_t > λt. In
     * such a round s_t ≤ G√(2t)/D gives s_t < 2G²/(λD²), so these terms sum to less than G²/λ, and the regret is at
     * most (G²/2λ)(3 + ln T). The proof needs a bounded domain.
     */
    private static UpdateRule createCappedUpdate(
            double lambda, UpdateDomain region, PlayerContext context, String metric) {
        GradientUpdate update = new GradientUpdate(region, (age, statistics) -> {
            double step = 1 / (lambda * (double) age);
            double cap = statistics.computeAdaptiveStep();
            // Unlike Math.min, a predicted branch lets the step proceed before the cap's square root is known.
            return step <= cap ? step : cap;
        });
        if (region.isBounded()) {
            context.guarantee(metric, "OMMO theorem 1, with the capped step", rounds -> {
                double maxNorm = update.getStatistics().getMaxNorm();
                return maxNorm * maxNorm / (2 * lambda) * (3 + Math.log((double) rounds));
            });
        }
        return update;
    }

    private static UpdateRule createAdaptiveUpdate(UpdateDomain region, PlayerContext context, String metric) {
        context.assume(Property.CONVEX_CONCAVE);
        GradientUpdate update = new GradientUpdate(region, (_, statistics) -> statistics.computeAdaptiveStep());
        if (region.isBounded() && context.game().has(Property.CONVEX_CONCAVE)) {
            GradientStatistics statistics = update.getStatistics();
            context.guarantee(
                    metric,
                    "adaptive gradient descent",
                    _ -> Math.sqrt(2) * statistics.getDiameter() * statistics.getRootSumOfSquares());
        }
        return update;
    }

    private static boolean isWellConditioned(Capabilities game, double lambda) {
        return game.find(Smooth.KEY)
                .filter(smooth -> smooth.exponent() == 1 && smooth.constant() <= MAX_CONDITION_NUMBER * lambda)
                .isPresent();
    }
}
