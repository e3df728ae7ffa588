package io.saddlery.games.quadratic;

import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Property;

/** A quadratic game or an affine variational inequality. Subclasses add constants, a round limit or an adversary. */
class AffineGame implements Game {
    private final GameStructure structure;
    private final AffineRounds rounds;

    AffineGame(GameStructure structure, AffineRounds rounds) {
        this.structure = structure;
        this.rounds = rounds;
    }

    @Override
    public final Domain x() {
        return structure.x();
    }

    @Override
    public final Domain y() {
        return structure.y();
    }

    @Override
    public final long label(long round) {
        return rounds.label(round);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Operator.KEY, () -> new AffineEvaluator(structure, rounds));
        offers.supply(AffineOperator.KEY, () -> new AffineEvaluator(structure, rounds));
        offers.supply(RoundSum.KEY, () -> new AffineRoundSum(structure, rounds));
        offers.share(Property.MONOTONE, Property.HOLDS);
        if (structure.hasPayoff()) {
            offers.supply(Payoff.KEY, () -> new AffineEvaluator(structure, rounds));
            offers.supply(LossSum.X, () -> new QuadraticLossSum(structure, rounds, Seat.X));
            offers.supply(LossSum.Y, () -> new QuadraticLossSum(structure, rounds, Seat.Y));
            offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
            declareProperty(offers, Property.BILINEAR, structure.isBilinear(), "P or Q is not zero");
            declareProperty(offers, Property.SEPARABLE, !structure.coupled(), "A is not zero");
        } else {
            offers.deny(Payoff.KEY, "a variational inequality has only an operator");
        }
    }

    private static void declareProperty(Offers offers, Key<Property> property, boolean holds, String denialReason) {
        if (holds) {
            offers.share(property, Property.HOLDS);
        } else {
            offers.deny(property, denialReason);
        }
    }
}
