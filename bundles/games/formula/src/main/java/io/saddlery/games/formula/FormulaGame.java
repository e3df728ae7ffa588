package io.saddlery.games.formula;

import io.saddlery.api.Key;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Property;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A game whose payoff is a formula: a parsed one, or a sum of its rounds, which has the same function classes. */
class FormulaGame implements Game {
    final Formula formula;
    final FunctionClassProver prover;
    private final Domain x;
    private final Domain y;
    private final ParameterSource parameters;
    /** False if a domain, or the formula, is known not to be convex. */
    private final boolean mayBeConvex;

    FormulaGame(
            Domain x,
            Domain y,
            Formula formula,
            ParameterSource parameters,
            FunctionClassProver prover,
            boolean mayBeConvex) {
        this.x = x;
        this.y = y;
        this.formula = formula;
        this.parameters = parameters;
        this.prover = prover;
        this.mayBeConvex = mayBeConvex;
    }

    @Override
    public Domain x() {
        return x;
    }

    @Override
    public Domain y() {
        return y;
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Payoff.KEY, () -> new FormulaPayoff(formula, parameters));
        offers.supply(Enclosure.OfPayoff.KEY, () -> new PayoffEnclosure(formula, parameters));
        offers.derive(
                RoundSum.KEY, _ -> formula.findMoments(ExpressionNode.PLAY).map(MomentRoundSum::new));
        for (Seat seat : Seat.values()) {
            offers.derive(
                    LossSum.key(seat),
                    _ -> formula.findMoments(ExpressionNode.getGroup(seat))
                            .map(moments -> new MomentLossSum(seat, domain(seat), moments, parameters, prover)));
        }
        declareIfProven(offers, Property.SEPARABLE, prover::isSeparable);
        if (mayBeConvex) {
            declareIfProven(offers, Property.CONVEX_CONCAVE, prover::isConvexConcave);
            declareIfProven(offers, Property.MONOTONE, prover::isConvexConcave);
            declareIfProven(offers, Property.BILINEAR, prover::isBilinear);
            offers.derive(
                    ConvexityModulus.KEY,
                    _ -> prover.findStrongConvexity().map(each -> () -> each.lambda() * parameters.getWeight()));
            offers.derive(
                    AffineOperator.KEY,
                    _ -> QuadraticCoefficients.isApplicable(formula, ExpressionNode.PLAY)
                                    && prover.isConvexConcave()
                                    && prover.hasReliableCoefficients(ExpressionNode.PLAY)
                            ? Optional.of(new QuadraticCoefficients(formula, ExpressionNode.PLAY, parameters))
                            : Optional.empty());
        }
    }

    private static void declareIfProven(Offers offers, Key<Property> key, BooleanSupplier proven) {
        offers.derive(key, _ -> proven.getAsBoolean() ? Optional.of(Property.HOLDS) : Optional.empty());
    }

    /** The sum of rounds, as the totals of the formula's factors in t. */
    private final class MomentRoundSum implements RoundSum {
        private final Moments.Totals totals;
        private final Game total;

        MomentRoundSum(Moments moments) {
            totals = moments.new Totals(parameters);
            total = new FormulaGame(x, y, moments.total(), totals, prover, mayBeConvex);
        }

        @Override
        public void add(long round, double weight) {
            totals.add(round, weight);
        }

        @Override
        public void clear() {
            totals.clear();
        }

        @Override
        public Game total() {
            return total;
        }

        @Override
        public void persist(State state) {
            totals.persist(state);
        }
    }
}
