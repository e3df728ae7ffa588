package io.saddlery.api.theory;

import io.saddlery.api.Key;

/**
 * Declares that ‖F(z)‖ ≤ L₀ in every round, everywhere on the domains.
 *
 * @param constant L₀
 */
public record Lipschitz(double constant) {
    /** A capability of a game. */
    public static final Key<Lipschitz> KEY = Key.of(Lipschitz.class, "a bound on the gradients");
}
