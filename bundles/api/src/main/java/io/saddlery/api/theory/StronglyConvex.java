package io.saddlery.api.theory;

import io.saddlery.api.Key;

/**
 * Declares that in every round f − λ‖x‖²/2 is convex in x and f + λ‖y‖²/2 is concave in y.
 *
 * @param lambda λ, greater than 0
 */
public record StronglyConvex(double lambda) {
    /** A capability of a game. */
    public static final Key<StronglyConvex> KEY = Key.of(StronglyConvex.class, "a strongly convex-concave payoff");
}
