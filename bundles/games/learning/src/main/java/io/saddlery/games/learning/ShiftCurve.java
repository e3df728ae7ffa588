package io.saddlery.games.learning;

import io.saddlery.numerics.Vectors;

/**
 * One model's payoff as a function of the shift ⟨δ, w⟩. Its derivative is stored as a Chebyshev series that is exact
 * to rounding, so that an evaluation does not read the examples again.
 */
final class ShiftCurve {
    /** With more terms than this, direct evaluation is faster. */
    private static final int MAX_TERMS = 256;

    /** The payoff under the worst perturbation. */
    final double maxPayoff;

    final double maxShift;

    /** The Chebyshev series of the derivative in shift / maxShift; empty if direct evaluation is faster. */
    final double[] series;

    ShiftCurve(RobustGame game, double[] model) {
        LogisticLoss logistic = game.logistic();
        maxShift = game.computeWorstShift(model);
        ErrorProbabilities errors = new ErrorProbabilities(logistic.computeMargins(model), 0);
        maxPayoff = errors.computeMeanLoss(maxShift) + logistic.computePenalty(model);
        double termCount = countTerms(2 * maxShift);
        series = new double[maxShift > 0 && termCount <= MAX_TERMS ? (int) termCount : 0];
        for (int q = 0; q < series.length; q++) {
            double node = Math.cos(Math.PI * (q + 0.5) / series.length);
            double derivative = Vectors.sum(errors.evaluateAt(maxShift * node)) / logistic.rows.length;
            double polynomial = 2 * derivative / series.length;
            double previous = node * polynomial;
            for (int k = 0; k < series.length; k++) {
                series[k] += k == 0 ? polynomial / 2 : polynomial;
                double next = 2 * node * polynomial - previous;
                previous = polynomial;
                polynomial = next;
            }
        }
    }

    /** The number of Chebyshev nodes that interpolate the loss to rounding on an interval of length {@code span}. */
    static double countTerms(double span) {
        double strip = 2 * 3.0 / span;
        return 3 + Math.ceil(36 / Math.log(strip + Math.hypot(strip, 1)));
    }

    /** The Chebyshev series of the payoff, integrated down from the maximum shift; empty if {@link #series} is. */
    double[] integrateSeries() {
        double[] integral = new double[series.length == 0 ? 0 : series.length + 1];
        for (int k = 1; k < integral.length; k++) {
            integral[k] = maxShift
                    * ((k == 1 ? 2 : 1) * series[k - 1] - (k + 1 < series.length ? series[k + 1] : 0))
                    / (2 * k);
        }
        if (integral.length > 0) {
            integral[0] = maxPayoff - Vectors.sum(integral);
        }
        return integral;
    }
}
