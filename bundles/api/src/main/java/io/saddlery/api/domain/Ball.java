package io.saddlery.api.domain;

import io.saddlery.api.Key;

/**
 * Declares that a domain is a Euclidean ball centred on the origin.
 *
 * @param dimension the number of coordinates
 * @param radius the radius
 */
public record Ball(int dimension, double radius) {
    /** Offered by a {@link Domain}. */
    public static final Key<Ball> KEY = Key.of(Ball.class, "a Euclidean ball");
}
