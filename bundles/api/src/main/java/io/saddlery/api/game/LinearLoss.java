package io.saddlery.api.game;

import io.saddlery.api.Key;

/** Declares that a loss is cᵀp + k, so that its best response is one call to a linear oracle. */
@FunctionalInterface
public interface LinearLoss {
    /** Offered by a {@link Loss}. */
    Key<LinearLoss> KEY = Key.of(LinearLoss.class, "a linear loss");

    /**
     * Reads the current coefficients.
     *
     * @param linear receives c
     * @return k
     */
    double readCoefficients(double[] linear);
}
