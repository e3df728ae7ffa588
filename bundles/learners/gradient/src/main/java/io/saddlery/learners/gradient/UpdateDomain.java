package io.saddlery.learners.gradient;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.geometry.SafeStepLength;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.theory.Smooth;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;

/**
 * The domain of an {@link UpdateRule}: one player's, or the product of both.
 *
 * @param safeStepLength the longest move for which the game stays finite; infinite if there is no limit
 * @param stableStep the largest adaptive step size of an explicit optimistic update; infinite if there is no limit
 * @param joint whether it is the product of both players' domains
 */
record UpdateDomain(
        Domain domain, Capabilities oracles, double[] start, double safeStepLength, double stableStep, boolean joint) {
    static UpdateDomain forPlayer(SeatContext seat) {
        return new UpdateDomain(
                seat.domain(),
                seat.oracles(),
                seat.start(),
                findSafeStepLength(seat.game()),
                computeStableStep(seat.game()),
                false);
    }

    static UpdateDomain forBothPlayers(LearnerContext context) {
        SeatContext x = context.seat(Seat.X);
        SeatContext y = context.seat(Seat.Y);
        Domain both = Product.of(x.domain(), y.domain());
        return new UpdateDomain(
                both,
                x.oracles().of(both),
                Vectors.concatenate(x.start(), y.start()),
                findSafeStepLength(context.game()),
                computeStableStep(context.game()),
                true);
    }

    private static double findSafeStepLength(Capabilities game) {
        return game.find(SafeStepLength.KEY).map(SafeStepLength::distance).orElse(Double.POSITIVE_INFINITY);
    }

    /**
     * Returns 1/(2L₁) for a strongly convex-concave game, and infinity for any other. A declared L₁ may be far too
     * large near the solution, so at most 16λ is used; if none is declared, λ is.
     */
    private static double computeStableStep(Capabilities game) {
        double lambda = findLambda(game);
        double smoothness = game.find(Smooth.KEY)
                .filter(smooth -> smooth.exponent() == 1)
                .map(Smooth::constant)
                .orElse(lambda);
        return 0.5 / Math.clamp(smoothness, lambda, 16 * lambda);
    }

    /** Returns the game's strong convexity, or 0 if it declares none. */
    static double findLambda(Capabilities game) {
        return game.find(StronglyConvex.KEY).map(StronglyConvex::lambda).orElse(0.0);
    }

    boolean isBounded() {
        return Double.isFinite(domain.diameter());
    }
}
