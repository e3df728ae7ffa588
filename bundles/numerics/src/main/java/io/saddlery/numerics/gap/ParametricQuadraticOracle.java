package io.saddlery.numerics.gap;

import io.saddlery.api.Key;
import io.saddlery.api.domain.QuadraticOracle;
import org.jspecify.annotations.Nullable;

/** A quadratic oracle that also reports how its last minimiser moves with the linear term. Not thread-safe. */
public interface ParametricQuadraticOracle extends QuadraticOracle {
    /** A capability of a domain. */
    Key<ParametricQuadraticOracle> PARAMETRIC =
            Key.of(ParametricQuadraticOracle.class, "a parametric quadratic oracle");

    /**
     * Returns the matrix S such that adding Δ to the linear term moves the last minimiser by −SΔ, as long as it stays on
     * its face; null if that is unknown. It is read-only, and valid until the next call.
     */
    double @Nullable [][] getSensitivity();

    /** Identifies the face of the last minimiser. For one Hessian, equal faces have equal sensitivities. */
    long getFace();
}
