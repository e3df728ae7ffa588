package io.saddlery.api.domain;

import io.saddlery.api.Key;

/** Minimises a convex quadratic over a domain, exactly up to rounding. The result depends only on the arguments. */
@FunctionalInterface
public interface QuadraticOracle {
    /** A capability of a {@link Domain}. */
    Key<QuadraticOracle> KEY = Key.of(QuadraticOracle.class, "a quadratic oracle");

    /**
     * Minimises ½pᵀHp + cᵀp.
     *
     * @param hessian H, which is symmetric and positive semidefinite; read-only
     * @param linear c; read-only
     * @param point a point of the domain to start from, which is overwritten with the minimiser
     * @return false if the function is unbounded below
     */
    boolean minimise(double[][] hessian, double[] linear, double[] point);
}
