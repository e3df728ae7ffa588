package io.saddlery.api.curvature;

import io.saddlery.api.Key;

/**
 * Declares the two-sided Polyak-Łojasiewicz condition: in every round, ‖∇ₓf‖² ≥ 2μ₁(f − minₓ f) and ‖∇ᵧf‖² ≥ 2μ₂(maxᵧ f
 * − f).
 *
 * @param muX μ₁, greater than 0
 * @param muY μ₂, greater than 0
 */
public record TwoSidedPl(double muX, double muY) {
    /** A capability of a game. */
    public static final Key<TwoSidedPl> KEY = Key.of(TwoSidedPl.class, "a two-sided PL payoff");
}
