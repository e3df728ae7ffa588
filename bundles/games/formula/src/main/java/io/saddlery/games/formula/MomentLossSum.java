package io.saddlery.games.formula;

import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Enclosure;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.loss.AbstractLossSum;
import java.util.Optional;

/** One player's sum of losses, stored as the moments of the opponent's play, so that its size is constant. */
final class MomentLossSum extends AbstractLossSum {
    private static final double[] NO_OPPONENT = {};

    private final Seat seat;
    private final int group;
    private final Formula formula;
    private final FunctionClassProver prover;
    private final Moments.Totals totals;
    private final TapeEvaluator value;
    private final TapeEvaluator gradient;

    MomentLossSum(Seat seat, Domain domain, Moments moments, ParameterSource parameters, FunctionClassProver prover) {
        // The proof of convexity is deferred to convex(), as it can be expensive.
        super(domain, false);
        this.seat = seat;
        this.prover = prover;
        group = ExpressionNode.getGroup(seat);
        formula = moments.total();
        totals = moments.new Totals(parameters);
        value = new TapeEvaluator(formula.getValueTape(), totals);
        gradient = new TapeEvaluator(formula.getGradientTape(group), totals);
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        totals.add(round, seat.other(), opponent, seat.sign() * weight);
    }

    @Override
    public void clear() {
        totals.clear();
    }

    @Override
    public boolean isConvex() {
        return prover.getModulus(seat) >= 0;
    }

    @Override
    public double value(double[] point) {
        return value.setVariables(group, point).evaluate(1).getOutput(0);
    }

    @Override
    public void gradient(double[] point, double[] out) {
        gradient.setVariables(group, point).evaluate(1).readOutputs(0, out);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(PerturbedResponse.COMPACT, Property.HOLDS);
        offers.share(
                ConvexityModulus.KEY, () -> Math.max(0, prover.getModulus(seat)) * seat.sign() * totals.getWeight());
        offers.supply(Enclosure.KEY, () -> {
            PayoffEnclosure ranges = new PayoffEnclosure(formula, totals);
            return cell -> ranges.addTo(cell, 1, seat, NO_OPPONENT, 1);
        });
        if (formula.root.getDegree(group) <= 1) {
            double[] origin = new double[domain().dimension()];
            offers.share(LinearLoss.KEY, slope -> {
                gradient(origin, slope);
                return value(origin);
            });
        }
        offers.derive(
                QuadraticLoss.KEY,
                _ -> QuadraticCoefficients.isApplicable(formula, group)
                                && isConvex()
                                && prover.hasReliableCoefficients(group)
                        ? Optional.of(new QuadraticCoefficients(formula, group, totals))
                        : Optional.empty());
    }

    @Override
    public void persist(State state) {
        totals.persist(state);
    }
}
