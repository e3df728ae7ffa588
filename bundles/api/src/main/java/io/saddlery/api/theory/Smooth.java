package io.saddlery.api.theory;

import io.saddlery.api.Key;

/**
 * Declares that ‖F(a) − F(b)‖ ≤ L₁‖a − b‖^exponent in every round.
 *
 * @param constant L₁
 * @param exponent 1 for a Lipschitz gradient; between 0 and 1 for Hölder smoothness
 */
public record Smooth(double constant, double exponent) {
    /** A capability of a game. */
    public static final Key<Smooth> KEY = Key.of(Smooth.class, "a smooth payoff");
}
