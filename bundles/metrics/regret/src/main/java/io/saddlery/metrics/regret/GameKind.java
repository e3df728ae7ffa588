package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import java.util.List;

/** The classes of game that have different default metrics. */
enum GameKind {
    VARIATIONAL_INEQUALITY,
    /** z′ is expensive and seldom unique, so the gap of the average play is more useful. */
    BILINEAR,
    /** Such as the portfolio game, whose sums keep every round, which makes each solve expensive. */
    EXP_CONCAVE,
    CONVEX_CONCAVE,
    /** On bounded domains, where mixed strategies have an equilibrium. */
    NONCONVEX,
    /** Such as a control game: a sum of its rounds need not have a saddle point. */
    UNCONSTRAINED;

    static GameKind classify(Capabilities game) {
        if (!game.has(Payoff.KEY)) {
            return VARIATIONAL_INEQUALITY;
        }
        if (game.has(StronglyConvex.KEY)) {
            return CONVEX_CONCAVE;
        }
        Game rules = game.require(Game.KEY);
        if (Double.isInfinite(rules.x().diameter() + rules.y().diameter())) {
            return UNCONSTRAINED;
        }
        if (game.has(Property.BILINEAR)) {
            return BILINEAR;
        }
        if (game.has(ExpConcave.KEY)) {
            return EXP_CONCAVE;
        }
        return game.has(Property.CONVEX_CONCAVE) ? CONVEX_CONCAVE : NONCONVEX;
    }

    static boolean isAmong(Capabilities game, GameKind... kinds) {
        return List.of(kinds).contains(classify(game));
    }
}
