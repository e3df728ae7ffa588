package io.saddlery.api.domain;

import io.saddlery.api.Key;

/**
 * An axis-parallel box. The arrays are shared and read-only.
 *
 * @param lower the minimum of each coordinate
 * @param upper the maximum of each coordinate
 */
public record Box(double[] lower, double[] upper) {
    /** Offered by a {@link Domain}: the smallest box that contains it. */
    public static final Key<Box> BOUNDS = Key.of(Box.class, "bounds on its coordinates");
    /** Offered by a {@link Domain} that is itself a box. */
    public static final Key<Box> DOMAIN = Key.of(Box.class, "a box");
}
