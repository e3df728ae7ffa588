package io.saddlery.games.formula;

import io.saddlery.numerics.loss.BatchPayoff;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sum of a formula's rounds, for formulas that have no moments. Its evaluators are created at the first use. */
final class FormulaBatch implements BatchPayoff {
    private final Formula formula;
    private final ParameterSource parameters;
    private final int groups;
    private @Nullable Evaluators evaluators;

    private record Evaluators(ColumnEvaluator value, ColumnEvaluator gradient, double[] valueBuffer) {}

    /** @param groups the variables that are the sum's arguments */
    FormulaBatch(Formula formula, ParameterSource parameters, int groups) {
        this.formula = formula;
        this.parameters = parameters;
        this.groups = groups;
    }

    private Evaluators getEvaluators() {
        if (evaluators == null) {
            evaluators = new Evaluators(
                    new ColumnEvaluator(formula, List.of(formula.root), groups, parameters),
                    new ColumnEvaluator(formula, formula.getDerivatives(groups), groups, parameters),
                    new double[1]);
        }
        return evaluators;
    }

    @Override
    public boolean setTerms(long[] rounds, double[] weights, double[][] opponents, int count, int unchangedCount) {
        return getEvaluators().value.setTerms(rounds, weights, opponents, count, unchangedCount)
                && getEvaluators().gradient.setTerms(rounds, weights, opponents, count, unchangedCount);
    }

    @Override
    public double computeValue(double[] point) {
        Evaluators current = getEvaluators();
        current.value.computeSums(point, current.valueBuffer);
        return current.valueBuffer[0];
    }

    @Override
    public void computeGradient(double[] point, double[] out) {
        getEvaluators().gradient.computeSums(point, out);
    }
}
