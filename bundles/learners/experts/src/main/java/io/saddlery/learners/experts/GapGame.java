package io.saddlery.learners.experts;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import io.saddlery.api.curvature.TwoSidedPl;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.Solution;
import io.saddlery.api.geometry.SafeStepLength;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import java.util.List;
import java.util.Optional;

/**
 * The static gap g′_t as a game: in h_t(x, y) = f_t(x, y′) + f_t(x′, y) each player faces the opponent's part of z′,
 * and the operator is the gradient of g′_t.
 */
record GapGame(Game game, Capabilities original, Solution saddle) implements Game {
    /** Function classes that still hold when each player's opponent is fixed. */
    private static final List<Key<?>> INHERITED_KEYS = List.of(
            Property.CONVEX_CONCAVE,
            Property.MONOTONE,
            StronglyConvex.KEY,
            ExpConcave.KEY,
            TwoSidedPl.KEY,
            Smooth.KEY,
            SafeStepLength.KEY);

    @Override
    public Domain x() {
        return game.x();
    }

    @Override
    public Domain y() {
        return game.y();
    }

    @Override
    public long label(long round) {
        return game.label(round);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Payoff.KEY, this::createExpertLoss);
        offers.share(Property.SEPARABLE, Property.HOLDS);
        INHERITED_KEYS.forEach(key -> inheritCapability(key, offers));
        findGradientBound().ifPresent(bound -> offers.share(Lipschitz.KEY, new Lipschitz(bound)));
    }

    private <T> void inheritCapability(Key<T> key, Offers offers) {
        original.find(key).ifPresent(value -> offers.share(key, value));
        original.findDenialReason(key).ifPresent(reason -> offers.deny(key, reason));
    }

    /** Returns √2 L₀, since the two parts of the gradient are evaluated at different points. */
    Optional<Double> findGradientBound() {
        return original.find(Lipschitz.KEY).map(bound -> Math.sqrt(2) * bound.constant());
    }

    StaticGap createExpertLoss() {
        return new StaticGap(original, saddle);
    }
}
