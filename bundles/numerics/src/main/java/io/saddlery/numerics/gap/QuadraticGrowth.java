package io.saddlery.numerics.gap;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Solution;
import io.saddlery.api.theory.StronglyConvex;
import java.util.stream.Stream;

/**
 * Bounds the distance from a computed optimum to the true one. A small gap alone does not: the optimum may be flat
 * or not unique. With λ-strong convexity on convex domains, a gap of ε implies a distance of at most √(2ε / λ).
 *
 * @param lambda the strong convexity of each round, or 0 if there is none
 */
public record QuadraticGrowth(double lambda) {
    public static QuadraticGrowth of(Capabilities game) {
        Game rules = game.require(Game.KEY);
        boolean convexDomains = Stream.of(Seat.values())
                .map(rules::domain)
                .noneMatch(domain -> domain.diameter() > 0 && game.of(domain).has(FiniteSet.KEY));
        return new QuadraticGrowth(game.find(StronglyConvex.KEY)
                .filter(_ -> convexDomains)
                .map(StronglyConvex::lambda)
                .orElse(0.0));
    }

    /** The distance within which the saddle point of a sum of rounds lies, or infinity if none is proven. */
    public double computeRadius(Solution saddle, long rounds) {
        Figure value = saddle.value();
        // The square root turns a rounding error in the value into a visible distance.
        return saddle.x().isPure() && saddle.y().isPure() && value.certified()
                ? computeRadius(value.lower(), Math.nextUp(value.upper())) / Math.sqrt((double) rounds)
                : Double.POSITIVE_INFINITY;
    }

    /** The same for one round, given certified bounds on its optimal value. */
    public double computeRadius(double lower, double upper) {
        double gap = Math.max(0, upper - lower);
        return lambda > 0 && Double.isFinite(gap) ? Math.sqrt(2 * gap / lambda) : Double.POSITIVE_INFINITY;
    }
}
