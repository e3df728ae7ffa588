package io.saddlery.api.game;

import io.saddlery.api.Figure;
import io.saddlery.api.Key;
import org.jspecify.annotations.Nullable;

/**
 * Minimises a {@link Loss} to near machine precision. The caller passes the warm start, so a result depends only on the
 * loss and the arguments.
 */
public interface BestResponse {
    /** A capability of a {@link Loss}. */
    Key<BestResponse> KEY = Key.of(BestResponse.class, "a best response");

    /**
     * Minimises loss(p) + ⟨linear, p⟩ over the loss's domain.
     *
     * @param linear the linear term, or null for none; read-only
     * @param point a point of the domain to start from, which is overwritten with the minimiser
     * @return the objective at that point, or negative infinity if it is unbounded below
     */
    double minimise(double @Nullable [] linear, double[] point);

    /** {@return a proven lower bound on the minimum of the last call to {@link #minimise}, or negative infinity} */
    double lowerBound();

    /** {@return whether the last result is proven by {@link #lowerBound}, and is not merely the outcome of a search} */
    boolean isCertified();

    /**
     * Minimises the loss without a linear term.
     *
     * @param point a point of the domain to start from, which is overwritten with the minimiser
     * @return the minimum, with its bounds
     */
    default Figure computeMinimum(double[] point) {
        double value = minimise(null, point);
        return new Figure(value, Math.min(value, lowerBound()), value, isCertified());
    }
}
