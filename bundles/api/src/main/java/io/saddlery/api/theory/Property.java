package io.saddlery.api.theory;

import io.saddlery.api.Key;

/** The function classes that have no constant. Each holds in every round of a game that offers its key. */
public enum Property {
    /** The value to offer under each of the keys. */
    HOLDS;

    /** f is convex in x and concave in y. */
    public static final Key<Property> CONVEX_CONCAVE = Key.of(Property.class, "a convex-concave payoff");
    /** ⟨F(b) − F(a), b − a⟩ ≥ 0 for all points a and b. */
    public static final Key<Property> MONOTONE = Key.of(Property.class, "a monotone operator");
    /** f is affine in x for each y, and in y for each x, so a mixed strategy has the payoff of its mean. */
    public static final Key<Property> BILINEAR = Key.of(Property.class, "a bilinear payoff");
    /** f(x, y) = h(x) − k(y). */
    public static final Key<Property> SEPARABLE = Key.of(Property.class, "a separable payoff");
}
