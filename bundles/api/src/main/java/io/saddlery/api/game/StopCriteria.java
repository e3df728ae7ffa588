package io.saddlery.api.game;

import java.util.Optional;

/**
 * The criteria by which a solver stops.
 *
 * @param gap the requested distance between the bounds, in units of the payoff unless the solver says otherwise; 0
 *     requests the limit of float64
 * @param listener receives the bounds, and may stop the solver
 * @param warmStart a solution of a similar problem, which the solver may ignore
 */
public record StopCriteria(double gap, ProgressListener listener, Optional<Solution> warmStart) {
    /** A gap of 0. Hindsight metrics need it, because an error in the saddle point grows with the number of rounds. */
    public static final StopCriteria EXACT = of(0);

    /**
     * Creates criteria with no listener and no warm start.
     *
     * @param gap the requested distance between the bounds, at least 0
     * @return the criteria
     */
    public static StopCriteria of(double gap) {
        return new StopCriteria(gap, (_, _) -> Optional.empty(), Optional.empty());
    }

    /**
     * Replaces the listener.
     *
     * @param other the new listener
     * @return new criteria
     */
    public StopCriteria withListener(ProgressListener other) {
        return new StopCriteria(gap, other, warmStart);
    }

    /**
     * Replaces the warm start.
     *
     * @param start a solution of a similar problem
     * @return new criteria
     */
    public StopCriteria withWarmStart(Solution start) {
        return new StopCriteria(gap, listener, Optional.of(start));
    }

    /** Receives a solver's progress, at least ten times a second. */
    @FunctionalInterface
    public interface ProgressListener {
        /**
         * Receives the current bounds on the value.
         *
         * @param lower the lower bound
         * @param upper the upper bound
         * @return the reason to stop, or empty to continue
         */
        Optional<Solution.Stop> onProgress(double lower, double upper);
    }
}
