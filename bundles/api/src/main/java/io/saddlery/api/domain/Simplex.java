package io.saddlery.api.domain;

import io.saddlery.api.Key;

/**
 * Declares that a domain is the probability simplex.
 *
 * @param dimension the number of coordinates
 */
public record Simplex(int dimension) {
    /** Offered by a {@link Domain}. */
    public static final Key<Simplex> KEY = Key.of(Simplex.class, "a simplex");
}
