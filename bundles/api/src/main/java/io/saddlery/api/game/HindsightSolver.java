package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.RunFailure;

/** Finds cumulative saddle points, for metrics and clairvoyant learners. Runs on the same game share the work. */
@FunctionalInterface
public interface HindsightSolver {
    /** A capability of a {@link Game}, which the engine provides. */
    Key<HindsightSolver> KEY =
            Key.guarded(HindsightSolver.class, "the cumulative saddle point", (hindsight, roundCheck) -> rounds -> {
                roundCheck.accept(rounds);
                return hindsight.solveFirstRounds(rounds);
            });

    /**
     * Solves f₁ + ... + f_T, even if those rounds have not been played. Calls with ascending T sum each round once.
     *
     * @param rounds T, at least 1
     * @return the saddle point z′ and the value of the sum; shared and read-only
     * @throws RunFailure if the sum has no saddle point
     */
    Solution solveFirstRounds(long rounds);
}
