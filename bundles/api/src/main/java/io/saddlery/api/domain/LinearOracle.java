package io.saddlery.api.domain;

import io.saddlery.api.Key;

/**
 * Minimises a linear function over a bounded domain. Certificates rely on the answer being exact up to rounding, also
 * for tied costs and at any scale.
 */
@FunctionalInterface
public interface LinearOracle {
    /** A capability of a {@link Domain}. */
    Key<LinearOracle> KEY = Key.of(LinearOracle.class, "a linear oracle");

    /**
     * Finds a minimiser, without allocating. The result depends only on {@code cost}.
     *
     * @param cost the coefficients; read-only
     * @param out receives an extreme point that minimises the inner product with {@code cost}
     */
    void minimise(double[] cost, double[] out);
}
