package io.saddlery.api.geometry;

import io.saddlery.api.Key;
import io.saddlery.api.domain.Domain;

/** The span of the differences between points of a domain. For a domain that does not offer it, the whole space. */
@FunctionalInterface
public interface TangentSpace {
    /** Offered by a {@link Domain} that lies in a proper affine subspace. */
    Key<TangentSpace> KEY = Key.of(TangentSpace.class, "a tangent space");

    /**
     * Projects a vector orthogonally onto the span, in place.
     *
     * @param vector any vector, which is overwritten
     */
    void project(double[] vector);
}
