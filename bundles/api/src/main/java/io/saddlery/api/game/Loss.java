package io.saddlery.api.game;

import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;

/** A function that one player minimises over its domain. It may offer a special form or its own best response. */
public interface Loss extends CapabilityProvider {
    /** Every loss offers itself under this key. */
    Key<Loss> KEY = Key.of(Loss.class, "a loss");

    /** {@return the set over which the loss is minimised} */
    Domain domain();

    /** {@return whether the loss is proven to be convex, on which certificates rely} */
    boolean isConvex();

    /**
     * Evaluates the loss.
     *
     * @param point a point of the domain; read-only
     * @return the loss there
     */
    double value(double[] point);

    /**
     * Computes the gradient, or a subgradient where there is none.
     *
     * @param point a point of the domain; read-only
     * @param out receives the gradient
     */
    void gradient(double[] point, double[] out);

    /**
     * Evaluates the loss of a mixed strategy.
     *
     * @param strategy the strategy; read-only
     * @return the weighted mean of the loss over its atoms
     */
    default double expected(Strategy strategy) {
        if (strategy.isPure()) {
            return strategy.weight(0) * value(strategy.atom(0));
        }
        double sum = 0;
        for (int i = 0; i < strategy.size(); i++) {
            sum += strategy.weight(i) * value(strategy.atom(i));
        }
        return sum;
    }
}
