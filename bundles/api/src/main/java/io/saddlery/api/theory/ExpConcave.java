package io.saddlery.api.theory;

import io.saddlery.api.Key;

/**
 * Declares that in every round exp(−αf) is concave in x and exp(αf) is concave in y.
 *
 * @param alpha α, greater than 0, in inverse units of the payoff
 */
public record ExpConcave(double alpha) {
    /** A capability of a game. */
    public static final Key<ExpConcave> KEY = Key.of(ExpConcave.class, "a min-max exp-concave payoff");
}
