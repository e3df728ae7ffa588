package io.saddlery.numerics.tree;

/**
 * A variant of counterfactual regret minimisation. With r the regret of round t and d(t, a) = tᵃ/(tᵃ + 1), the
 * cumulative regret R becomes R·d(t − 1, a) + r, where a is {@code alpha} if R is positive and {@code beta} otherwise.
 *
 * @param alpha positive infinity for no discount
 * @param beta positive infinity for no discount, and negative infinity to discard negative regrets
 * @param gamma the average weights round t by t to this power
 * @param prediction 0 to play in proportion to R⁺; otherwise to (R⁺·d(t, alpha) + prediction·r)⁺
 */
public record RegretRule(double alpha, double beta, double gamma, double prediction) {
    /** Returns the weight of a round in the average strategy. */
    public double computeWeight(long round) {
        return Math.pow((double) round, gamma);
    }

    static double computeDiscount(long round, double exponent) {
        if (Double.isInfinite(exponent)) {
            return exponent > 0 ? 1 : 0;
        }
        return 1 / (1 + Math.pow((double) round, -exponent));
    }
}
