package io.saddlery.api.game;

import io.saddlery.api.Key;
import io.saddlery.api.RunFailure;

/**
 * Finds a saddle point of one round, in mixed strategies if necessary. For the saddle point of several rounds, request
 * the solver of a {@link RoundSum#total}.
 */
@FunctionalInterface
public interface SaddleSolver {
    /** A capability of a {@link Game}. */
    Key<SaddleSolver> KEY =
            Key.guarded(SaddleSolver.class, "a saddle solver", (solver, roundCheck) -> (round, goal) -> {
                roundCheck.accept(round);
                return solver.solve(round, goal);
            });

    /**
     * Solves a round. The same function and criteria give the same answer, unless the solver is stopped early.
     *
     * @param round the round number, from 1
     * @param goal when to stop
     * @return the strategies, with bounds on the value
     * @throws RunFailure if the round has no saddle point
     */
    Solution solve(long round, StopCriteria goal);
}
