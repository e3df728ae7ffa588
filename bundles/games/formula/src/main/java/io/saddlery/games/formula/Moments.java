package io.saddlery.games.formula;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.numerics.CompensatedVector;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * A formula Σ aₖ · bₖ, whose sums over rounds or opponents need only the totals of the bₖ.
 *
 * @param factors the bₖ
 * @param total Σ pₖ · aₖ, whose parameters pₖ are those totals
 */
record Moments(Tape factors, Formula total) {
    /** Running totals of the factors. Not thread-safe. */
    final class Totals implements ParameterSource, Stateful {
        private final double[] terms = new double[factors.outputs.length];
        private final double[] current = new double[terms.length];
        private final CompensatedVector sum = new CompensatedVector(terms.length);
        private final ParameterSource source;
        private final TapeEvaluator evaluator;
        private double totalWeight;

        Totals(ParameterSource source) {
            this.source = source;
            evaluator = new TapeEvaluator(factors, source);
        }

        void add(long round, double weight) {
            accumulate(round, weight);
            sum.copyTo(current);
        }

        void add(long round, Seat seat, Strategy strategy, double weight) {
            for (int i = 0; i < strategy.size(); i++) {
                evaluator.setVariables(ExpressionNode.getGroup(seat), strategy.atom(i));
                accumulate(round, weight * strategy.weight(i));
            }
            sum.copyTo(current);
        }

        private void accumulate(long round, double weight) {
            evaluator.evaluate(round).readOutputs(0, terms);
            sum.add(weight, terms);
            totalWeight += weight * source.getWeight();
        }

        void clear() {
            sum.clear();
            totalWeight = 0;
            Arrays.fill(current, 0);
        }

        @Override
        public void read(long round, double[] out) {
            Vectors.copy(current, out);
        }

        @Override
        public double getWeight() {
            return totalWeight;
        }

        @Override
        public void persist(State state) {
            state.part("moments", sum);
            totalWeight = state.number("rounds", totalWeight);
            sum.copyTo(current);
        }
    }
}
