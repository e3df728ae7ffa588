package io.saddlery.api.domain;

import io.saddlery.api.Key;

/**
 * Declares that a domain is a finite set, and therefore not convex.
 *
 * @param points its distinct points; shared and read-only
 */
public record FiniteSet(double[][] points) {
    /** Offered by a {@link Domain}. */
    public static final Key<FiniteSet> KEY = Key.of(FiniteSet.class, "a finite set");
}
