package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.Strategy;

/** The payoff f, which x minimises and y maximises. No method allocates. */
public interface Payoff {
    /** Offered by a {@link Game}. */
    Key<Payoff> KEY = Key.guarded(Payoff.class, "a payoff", RoundGuards::guardPayoff);

    /**
     * Evaluates the payoff.
     *
     * @param round the round number, from 1
     * @param x the minimiser's action; read-only
     * @param y the maximiser's action; read-only
     * @return f_t(x, y)
     */
    double value(long round, double[] x, double[] y);

    /**
     * Computes both gradients of the payoff, or subgradients where there are none.
     *
     * @param round the round number, from 1
     * @param x the minimiser's action; read-only
     * @param y the maximiser's action; read-only
     * @param gx receives ∇ₓf
     * @param gy receives ∇ᵧf, whose sign is not reversed
     */
    void gradient(long round, double[] x, double[] y, double[] gx, double[] gy);

    /**
     * Evaluates the payoff of mixed strategies.
     *
     * @param round the round number, from 1
     * @param x the minimiser's strategy; read-only, and valid only during the call
     * @param y the maximiser's strategy; read-only, and valid only during the call
     * @return the expectation of f_t when the players draw independently
     */
    default double expected(long round, Strategy x, Strategy y) {
        if (x.isPure() && y.isPure()) {
            return x.weight(0) * y.weight(0) * value(round, x.atom(0), y.atom(0));
        }
        double sum = 0;
        for (int i = 0; i < x.size(); i++) {
            for (int j = 0; j < y.size(); j++) {
                sum += x.weight(i) * y.weight(j) * value(round, x.atom(i), y.atom(j));
            }
        }
        return sum;
    }
}
