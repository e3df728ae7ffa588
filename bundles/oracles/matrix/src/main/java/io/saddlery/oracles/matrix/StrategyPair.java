package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.Arrays;

/**
 * Two mixed strategies with their float64 matrix products. The arrays must not be modified.
 *
 * @param rowPayoffs Ay, the payoff of each row
 * @param columnPayoffs xᵀA, the payoff of each column
 */
record StrategyPair(double[] x, double[] y, double[] rowPayoffs, double[] columnPayoffs) {
    double computeLowerBound() {
        return columnPayoffs[Vectors.argMin(columnPayoffs)];
    }

    double computeUpperBound() {
        double maximum = rowPayoffs[0];
        for (double payoff : rowPayoffs) {
            maximum = payoff > maximum ? payoff : maximum;
        }
        return maximum;
    }

    double computeGap() {
        return computeUpperBound() - computeLowerBound();
    }

    double computeValue() {
        return Vectors.dot(x, rowPayoffs);
    }

    /** The size of the larger support. */
    int countSupport() {
        return Math.max(Probabilities.countSupport(x), Probabilities.countSupport(y));
    }

    /** Counts the rows that are in the support, or whose payoff is within {@code shortfall} of the value. */
    int countRowsWithin(double shortfall) {
        return countWithin(x, rowPayoffs, 1, shortfall);
    }

    int countColumnsWithin(double shortfall) {
        return countWithin(y, columnPayoffs, -1, shortfall);
    }

    private int countWithin(double[] weights, double[] payoffs, int sign, double shortfall) {
        double value = computeValue();
        int count = 0;
        for (int i = 0; i < weights.length; i++) {
            count += weights[i] > 0 || sign * (value - payoffs[i]) <= shortfall ? 1 : 0;
        }
        return count;
    }

    /** Scores that rank the support's rows by descending weight, then the other rows by descending payoff. */
    double[] computeRowScores() {
        return computeScores(x, rowPayoffs, 1);
    }

    double[] computeColumnScores() {
        return computeScores(y, columnPayoffs, -1);
    }

    private double[] computeScores(double[] weights, double[] payoffs, int sign) {
        double best = sign > 0 ? computeUpperBound() : computeLowerBound();
        double[] scores = new double[weights.length];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = weights[i] > 0 ? weights[i] : sign * (payoffs[i] - best);
        }
        return scores;
    }

    /**
     * A copy without the weights that are smaller than their slacks, such as an interior point leaves. The products are
     * not updated.
     */
    StrategyPair dropSmallWeights() {
        double upper = computeUpperBound();
        double lower = computeLowerBound();
        double[] keptX = new double[x.length];
        double[] keptY = new double[y.length];
        Arrays.setAll(keptX, i -> x[i] > upper - rowPayoffs[i] ? x[i] : 0);
        Arrays.setAll(keptY, j -> y[j] > columnPayoffs[j] - lower ? y[j] : 0);
        return new StrategyPair(keptX, keptY, rowPayoffs, columnPayoffs);
    }

    StrategyPair restrictTo(Submatrix part) {
        return new StrategyPair(
                selectEntries(x, part.rows()),
                selectEntries(y, part.columns()),
                selectEntries(rowPayoffs, part.rows()),
                selectEntries(columnPayoffs, part.columns()));
    }

    static double[] selectEntries(double[] values, int[] indices) {
        double[] picked = new double[indices.length];
        for (int k = 0; k < indices.length; k++) {
            picked[k] = values[indices[k]];
        }
        return picked;
    }
}
