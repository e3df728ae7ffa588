package io.saddlery.api.geometry;

import io.saddlery.api.Key;

/**
 * A step length that keeps the payoff finite near the start, for a game whose payoff is not finite everywhere.
 *
 * @param distance the Euclidean length of the step, greater than 0
 */
public record SafeStepLength(double distance) {
    /** A capability of a game. */
    public static final Key<SafeStepLength> KEY = Key.of(SafeStepLength.class, "a safe length of step");
}
