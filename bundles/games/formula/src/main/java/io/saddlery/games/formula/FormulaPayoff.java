package io.saddlery.games.formula;

import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import org.jspecify.annotations.Nullable;

/** A formula's value and exact gradient. Not thread-safe. */
final class FormulaPayoff implements Payoff {
    private final Formula formula;
    private final ParameterSource parameters;
    private final TapeEvaluator value;
    private final TapeEvaluator gradient;
    private @Nullable Expectation expectation;

    FormulaPayoff(Formula formula, ParameterSource parameters) {
        this.formula = formula;
        this.parameters = parameters;
        value = new TapeEvaluator(formula.getValueTape(), parameters);
        gradient = new TapeEvaluator(formula.getGradientTape(ExpressionNode.PLAY), parameters);
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        return value.setVariables(ExpressionNode.X, x)
                .setVariables(ExpressionNode.Y, y)
                .evaluate(round)
                .getOutput(0);
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        gradient.setVariables(ExpressionNode.X, x)
                .setVariables(ExpressionNode.Y, y)
                .evaluate(round);
        gradient.readOutputs(0, gx);
        gradient.readOutputs(gx.length, gy);
    }

    @Override
    public double expected(long round, Strategy x, Strategy y) {
        if (x.isPure() || y.isPure()) {
            return Payoff.super.expected(round, x, y);
        }
        if (expectation == null) {
            expectation = formula.findMoments(ExpressionNode.X)
                    .map(this::createMomentExpectation)
                    .orElse(Payoff.super::expected);
        }
        return expectation.of(round, x, y);
    }

    private interface Expectation {
        double of(long round, Strategy x, Strategy y);
    }

    /** Takes time linear in the number of atoms, not in the number of their pairs. */
    private Expectation createMomentExpectation(Moments moments) {
        Moments.Totals totals = moments.new Totals(parameters);
        TapeEvaluator loss = new TapeEvaluator(moments.total().getValueTape(), totals);
        return (round, x, y) -> {
            totals.clear();
            totals.add(round, Seat.Y, y, 1);
            double sum = 0;
            for (int i = 0; i < x.size(); i++) {
                sum += x.weight(i)
                        * loss.setVariables(ExpressionNode.X, x.atom(i))
                                .evaluate(round)
                                .getOutput(0);
            }
            return sum;
        };
    }
}
