package io.saddlery.learners.gradient;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.CompensatedSum;
import io.saddlery.numerics.gap.BestResponseSolver;
import io.saddlery.numerics.gap.DynamicGap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a round's inner steps have reduced its gap g*_t to a quarter, and accumulates the bound that holds if
 * every round does: dual-gap ≤ (4/3)(g*₁(z₁) + Σ (g*_{t+1} − g*_t)(z_{t+1})).
 */
final class GapReductionCriterion implements Stateful {
    private final AlternatingIterate iterate;
    private final Optional<PlConstants> constants;
    private final @Nullable DynamicGap gap;

    /** Null if the payoff may be undefined at a pair of actions that were found separately. */
    private final @Nullable Payoff payoff;

    private final @Nullable LinearOracle oracleX;
    private final @Nullable LinearOracle oracleY;
    private final CompensatedSum variation = new CompensatedSum();
    private long round;
    private double initialGap = Double.POSITIVE_INFINITY;
    private double currentGap;
    private double initialSquaredNorm;
    private double carriedGap;
    private boolean targetMissed;

    GapReductionCriterion(AlternatingIterate iterate, LearnerContext context) {
        this.iterate = iterate;
        Capabilities game = context.game();
        constants = PlConstants.find(game);
        // In other games a best response is a local search, which is expensive and not certified.
        boolean exactResponses = constants.isPresent() || game.has(Property.CONVEX_CONCAVE);
        gap = exactResponses && BestResponseSolver.isAvailable(game) ? new DynamicGap(game) : null;
        payoff = gap != null && game.has(Property.CONVEX_CONCAVE)
                ? game.find(Payoff.KEY).orElse(null)
                : null;
        // Where the payoff is quadratic, a vertex costs much less than a best response, and the payoff is defined
        // there.
        boolean triesVertices = payoff != null && game.has(AffineOperator.KEY);
        oracleX = triesVertices
                ? context.seat(Seat.X).oracles().find(LinearOracle.KEY).orElse(null)
                : null;
        oracleY = triesVertices
                ? context.seat(Seat.Y).oracles().find(LinearOracle.KEY).orElse(null)
                : null;
        if (gap != null && constants.isPresent()) {
            context.guarantee(
                    "dual-gap",
                    "OMMO theorem 3",
                    rounds -> targetMissed ? Double.POSITIVE_INFINITY : 4 * variation.getValue() / 3);
        }
    }

    /** Returns the gap at the play, or infinity if the criterion uses gradient norms instead. */
    double beginRound(long playedRound) {
        round = playedRound;
        initialSquaredNorm = iterate.computeSquaredGradientNorm(Seat.X) + iterate.computeSquaredGradientNorm(Seat.Y);
        if (gap != null) {
            initialGap = measureGap(gap);
            currentGap = initialGap;
            variation.add(initialGap - carriedGap);
        }
        return initialGap;
    }

    private double measureGap(DynamicGap dynamicGap) {
        return dynamicGap.computeGap(round, iterate.getStrategy(Seat.X), iterate.getStrategy(Seat.Y));
    }

    /** Whether the previous best responses, which cost no solve, already show that the gap exceeds the target. */
    private boolean isTargetRefuted(DynamicGap dynamicGap) {
        return payoff != null
                && dynamicGap.boundGapFromBelow(
                                payoff,
                                round,
                                iterate.getStrategy(Seat.X).atom(0),
                                iterate.getStrategy(Seat.Y).atom(0))
                        > initialGap / 4 + 2 * dynamicGap.getRoundingError();
    }

    /** In a nearly bilinear game the best responses jump between vertices, and are near those of the linearised payoff. */
    private boolean isTargetRefutedByVertices(DynamicGap dynamicGap) {
        if (oracleX == null || oracleY == null) {
            return false;
        }
        oracleX.minimise(iterate.getGradient(Seat.X), dynamicGap.getResponse(Seat.X));
        oracleY.minimise(iterate.getGradient(Seat.Y), dynamicGap.getResponse(Seat.Y));
        return isTargetRefuted(dynamicGap);
    }

    boolean isReached() {
        if (gap != null && Double.isFinite(initialGap)) {
            if (isTargetRefuted(gap) || isTargetRefutedByVertices(gap)) {
                return false;
            }
            currentGap = measureGap(gap);
            return Double.isFinite(currentGap) && currentGap <= Math.max(initialGap / 4, gap.getRoundingError());
        }
        double squaredNormX = iterate.computeSquaredGradientNorm(Seat.X);
        double squaredNormY = iterate.computeSquaredGradientNorm(Seat.Y);
        if (constants.isEmpty()) {
            return squaredNormX + squaredNormY <= initialSquaredNorm / 4;
        }
        PlConstants pl = constants.get();
        return squaredNormX / pl.muX() + squaredNormY / pl.muY() <= initialSquaredNorm / (4 * pl.smoothness());
    }

    /** Returns whether the gap at the play was 0, up to rounding error. */
    boolean isInitialGapZero() {
        return initialSquaredNorm == 0
                || (gap != null && Double.isFinite(initialGap) && initialGap <= gap.getRoundingError());
    }

    /** Ends the round. Unless it reached the target or the limit of float64, the bound is no longer reported. */
    void endRound(boolean succeeded) {
        targetMissed |= !succeeded || Double.isInfinite(initialGap);
        carriedGap = targetMissed ? 0 : Math.min(currentGap, initialGap / 4);
    }

    void restart() {
        variation.clear();
        carriedGap = 0;
        targetMissed = false;
    }

    @Override
    public void persist(State state) {
        state.part("variation", variation);
        carriedGap = state.number("handed-on", carriedGap);
        targetMissed = state.flag("missed", targetMissed);
    }
}
