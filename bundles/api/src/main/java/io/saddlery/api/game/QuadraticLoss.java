package io.saddlery.api.game;

import io.saddlery.api.Key;

/** Declares that a loss is the convex quadratic ½pᵀHp + cᵀp + k, so that its best response is exact. */
public interface QuadraticLoss {
    /** Offered by a {@link Loss}. */
    Key<QuadraticLoss> KEY = Key.of(QuadraticLoss.class, "a quadratic loss");

    /** {@return H, which is symmetric and positive semidefinite; read-only, and valid until the loss changes} */
    double[][] hessian();

    /**
     * Reads the current linear and constant terms.
     *
     * @param linear receives c
     * @return k
     */
    double readCoefficients(double[] linear);
}
