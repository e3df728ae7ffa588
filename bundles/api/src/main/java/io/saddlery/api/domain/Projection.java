package io.saddlery.api.domain;

import io.saddlery.api.Key;

/** The Euclidean projection onto a domain. */
@FunctionalInterface
public interface Projection {
    /** A capability of a {@link Domain}. */
    Key<Projection> KEY = Key.of(Projection.class, "a projection");

    /**
     * Projects a point in place, without allocating.
     *
     * @param point any finite point, which is overwritten with the nearest point of the domain
     */
    void project(double[] point);
}
