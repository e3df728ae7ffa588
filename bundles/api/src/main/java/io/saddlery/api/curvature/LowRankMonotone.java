package io.saddlery.api.curvature;

import io.saddlery.api.Key;

/**
 * Declares that in every round ⟨F(b) − F(a), b − a⟩ ≥ α Σᵢ ⟨Fᵢ(b), bᵢ − aᵢ⟩², summed over blocks i of coordinates.
 *
 * @param split the sizes of the blocks, which cover x and then y; shared and read-only
 * @param alpha α, greater than 0
 */
public record LowRankMonotone(int[] split, double alpha) {
    /** A capability of a game. */
    public static final Key<LowRankMonotone> KEY = Key.of(LowRankMonotone.class, "a low-rank monotone operator");
}
