package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.curvature.LowRankMonotone;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** The function classes that follow from those that a game declares. */
@Component
public final class ImplicationOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("implications", "The function classes and constants that follow from the declared ones.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(Property.CONVEX_CONCAVE, Rule.GENERIC, ImplicationOracle::deriveConvexConcave),
                new Rule<>(Property.MONOTONE, Rule.GENERIC, ImplicationOracle::deriveMonotone),
                new Rule<>(TwoSidedPl.KEY, Rule.GENERIC, ImplicationOracle::deriveTwoSidedPl),
                new Rule<>(ExpConcave.KEY, Rule.GENERIC, ImplicationOracle::deriveExpConcave),
                new Rule<>(LowRankMonotone.KEY, Rule.GENERIC, ImplicationOracle::deriveLowRankMonotone));
    }

    private static Optional<Property> deriveConvexConcave(Capabilities game) {
        return toProperty(game.has(Payoff.KEY)
                && (game.has(Property.BILINEAR) || game.has(StronglyConvex.KEY) || game.has(ExpConcave.KEY)));
    }

    private static Optional<Property> deriveMonotone(Capabilities game) {
        return toProperty(
                game.has(Property.CONVEX_CONCAVE) || game.has(StronglyConvex.KEY) || game.has(LowRankMonotone.KEY));
    }

    private static Optional<Property> toProperty(boolean implied) {
        return implied ? Optional.of(Property.HOLDS) : Optional.empty();
    }

    private static Optional<TwoSidedPl> deriveTwoSidedPl(Capabilities game) {
        return game.find(Payoff.KEY)
                .flatMap(_ -> game.find(StronglyConvex.KEY))
                .map(strong -> new TwoSidedPl(strong.lambda(), strong.lambda()));
    }

    private static Optional<ExpConcave> deriveExpConcave(Capabilities game) {
        return game.find(Payoff.KEY)
                .flatMap(_ -> findCurvatureAlongGradient(game))
                .map(ExpConcave::new);
    }

    private static Optional<LowRankMonotone> deriveLowRankMonotone(Capabilities capabilities) {
        return capabilities.find(Game.KEY).flatMap(game -> {
            int[] blockSizes = IntStream.of(game.x().dimension(), game.y().dimension())
                    .filter(size -> size > 0)
                    .toArray();
            return findCurvatureAlongGradient(capabilities)
                    .or(() -> findExpConcaveCurvature(capabilities, game))
                    .map(alpha -> new LowRankMonotone(blockSizes, alpha));
        });
    }

    /** λ/L₀², since λ‖Δ‖² is at least that times ⟨F, Δ⟩², in every block. */
    private static Optional<Double> findCurvatureAlongGradient(Capabilities game) {
        return game.find(StronglyConvex.KEY)
                .flatMap(strong -> findGradientBound(game).map(bound -> strong.lambda() / bound / bound));
    }

    /** Lemma 3 of Hazan, Agarwal and Kale (2007), applied to each player. */
    private static Optional<Double> findExpConcaveCurvature(Capabilities capabilities, Game game) {
        double diameter = Math.hypot(game.x().diameter(), game.y().diameter());
        return capabilities
                .find(ExpConcave.KEY)
                .flatMap(known -> findGradientBound(capabilities)
                        .map(bound -> Math.min(known.alpha(), 1 / (bound * diameter)) / 4))
                .filter(alpha -> alpha > 0);
    }

    private static Optional<Double> findGradientBound(Capabilities game) {
        return game.find(Lipschitz.KEY).map(Lipschitz::constant).filter(bound -> bound > 0 && Double.isFinite(bound));
    }
}
