package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import java.util.Optional;

/**
 * Tracks each player's best strategy so far, with the bound that it proves on the original entries in float64, and
 * decides when to stop.
 */
final class Certificate {
    /** The relative gap at which every method stops. */
    private static final double RESOLUTION = 0x1p-49;
    /** The relative gap that counts as the limit of float64 once a method has terminated. */
    private static final double ROUNDING = 1e-13;

    /** The same for a positive goal, in a game whose bounds are sums of penalties. */
    private static final double PENALTY_ROUNDING = 1e-14;

    /** The gap, relative to the ordinary entries, that a goal of 0 must reach however large the penalties are. */
    private static final double PENALTY_EXACT_GAP = 1e-6;

    private final NormalisedMatrix payoffs;
    private final StopCriteria goal;
    private final double ordinaryRange;

    /** The magnitude that rounding errors in the bounds are proportional to; at least {@link #ordinaryRange}. */
    private double magnitude;

    private StrategyPair best;
    private double lower;
    private double upper;
    private Optional<Solution.Stop> limit = Optional.empty();

    Certificate(NormalisedMatrix payoffs, StopCriteria goal) {
        this.payoffs = payoffs;
        this.goal = goal;
        ordinaryRange = payoffs.computeOrdinaryRange();
        magnitude = ordinaryRange;
        best = payoffs.evaluatePair(
                Probabilities.createUniform(payoffs.getRowCount()),
                Probabilities.createUniform(payoffs.getColumnCount()));
        lower = best.computeLowerBound();
        upper = best.computeUpperBound();
    }

    /** Evaluates both strategies, and keeps each one whose bound is at least as good as the best so far. */
    StrategyPair submitCandidate(double[] x, double[] y) {
        StrategyPair pair = payoffs.evaluatePair(x, y);
        StrategyPair forX = pair.computeLowerBound() >= lower ? pair : best;
        StrategyPair forY = pair.computeUpperBound() <= upper ? pair : best;
        best = new StrategyPair(forX.x(), forY.y(), forY.rowPayoffs(), forX.columnPayoffs());
        lower = best.computeLowerBound();
        upper = best.computeUpperBound();
        boolean nearRounding = ordinaryRange < payoffs.getRange() && getGap() <= ROUNDING * payoffs.getRange();
        magnitude = nearRounding ? Math.max(ordinaryRange, payoffs.computeBoundMagnitude(best)) : ordinaryRange;
        return pair;
    }

    /** As {@link #submitCandidate}, for weights on some rows and columns. */
    StrategyPair submitCandidate(double[] x, int[] rows, double[] y, int[] columns) {
        return submitCandidate(
                Probabilities.scatter(x, rows, payoffs.getRowCount()),
                Probabilities.scatter(y, columns, payoffs.getColumnCount()));
    }

    StrategyPair getBest() {
        return best;
    }

    double getGap() {
        return upper - lower;
    }

    double getTargetGap() {
        return Math.max(goal.gap() * ordinaryRange, RESOLUTION * magnitude);
    }

    /** The largest gap that meets the goal. */
    private double computeAcceptedGap() {
        if (goal.gap() == 0) {
            return Math.max(
                    ROUNDING * magnitude, Math.min(ROUNDING * payoffs.getRange(), PENALTY_EXACT_GAP * ordinaryRange));
        }
        return Math.max(goal.gap() * ordinaryRange, Math.min(goal.gap(), PENALTY_ROUNDING) * magnitude);
    }

    /** Reports the bounds to the caller, and returns whether the target or a limit has been reached. */
    boolean isFinished() {
        if (getGap() > getTargetGap() && limit.isEmpty()) {
            Figure bounds = computeOriginalBounds(lower);
            limit = goal.listener().onProgress(bounds.lower(), bounds.upper());
        }
        return getGap() <= getTargetGap() || limit.isPresent();
    }

    /** Reports the bounds to the caller, and returns the reason if the caller has ended the solve. */
    Optional<Solution.Stop> pollLimit() {
        return isFinished() ? limit : Optional.empty();
    }

    /** Whether another method could not usefully reduce the gap. */
    boolean isSettled() {
        return isFinished() || getGap() <= Math.max(computeAcceptedGap(), ROUNDING * ordinaryRange);
    }

    private Figure computeOriginalBounds(double value) {
        double low = Math.min(lower, upper);
        double high = Math.max(lower, upper);
        return payoffs.toOriginalScale(new Figure(Math.clamp(value, low, high), low, high, true));
    }

    Solution buildSolution() {
        Solution.Stop stop = getGap() <= computeAcceptedGap() ? Solution.Stop.GAP : limit.orElse(Solution.Stop.STALLED);
        return new Solution(
                Strategy.pure(best.x()), Strategy.pure(best.y()), computeOriginalBounds(best.computeValue()), stop);
    }
}
