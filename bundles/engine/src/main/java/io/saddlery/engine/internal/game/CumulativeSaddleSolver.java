package io.saddlery.engine.internal.game;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.internal.scope.RunStoppedException;
import java.util.Optional;

/** Solves the sum of a game's first rounds. If those rounds are identical, it solves one and scales the value. */
public final class CumulativeSaddleSolver {
    private static final int ROUNDS_PER_ABORT_CHECK = 1 << 12;

    private final RunScope scope;
    private final Game game;
    private final Optional<SaddleSolver> roundSolver;
    private final Optional<RoundSum> sum;
    private final Optional<SaddleSolver> sumSolver;
    private long summedRounds;
    private long identicalRounds = 1;

    public CumulativeSaddleSolver(GameInstance instance) {
        Capabilities capabilities = instance.getCapabilities();
        scope = instance.getScope();
        game = instance.getGame();
        // The rounds of an adaptive game cannot be compared in advance.
        roundSolver = instance.isAdaptive() ? Optional.empty() : capabilities.find(SaddleSolver.KEY);
        sum = capabilities.find(RoundSum.KEY);
        sumSolver = sum.flatMap(rounds -> capabilities.of(rounds.total()).find(SaddleSolver.KEY));
    }

    /** Returns whether a deployed solver accepts the sum of the first {@code rounds} rounds. */
    public boolean canSolve(long rounds) {
        return sumSolver.isPresent() || reducesToOneRound(rounds);
    }

    /** Returns whether the first {@code rounds} rounds are identical, and a deployed solver accepts one of them. */
    public boolean reducesToOneRound(long rounds) {
        if (roundSolver.isEmpty()) {
            return false;
        }
        long firstLabel = game.label(1);
        while (identicalRounds < rounds && game.label(identicalRounds + 1) == firstLabel) {
            identicalRounds++;
        }
        return identicalRounds >= rounds;
    }

    public Solution solve(long rounds, StopCriteria criteria) {
        if (reducesToOneRound(rounds)) {
            StopCriteria perRound = new StopCriteria(
                    criteria.gap() / rounds,
                    (lower, upper) -> criteria.listener().onProgress(lower * rounds, upper * rounds),
                    criteria.warmStart());
            return repeatSolution(roundSolver.orElseThrow().solve(1, perRound), rounds);
        }
        sumRounds(rounds);
        return sumSolver.orElseThrow().solve(1, criteria);
    }

    /** Sets the sum to that of the first {@code rounds} rounds, incrementally if {@code rounds} has not decreased. */
    public void sumRounds(long rounds) {
        RoundSum total = sum.orElseThrow();
        if (rounds < summedRounds) {
            total.clear();
            summedRounds = 0;
        }
        while (summedRounds < rounds) {
            if ((summedRounds + 1) % ROUNDS_PER_ABORT_CHECK == 0 && scope.mustAbort()) {
                throw new RunStoppedException();
            }
            total.add(++summedRounds, 1);
        }
    }

    /** Returns the solution of {@code count} copies of a solved game. It shares no array with {@code solution}. */
    public static Solution repeatSolution(Solution solution, long count) {
        Figure value = count == 1 ? solution.value() : solution.value().times((double) count);
        return new Solution(solution.x().copy(), solution.y().copy(), value, solution.stop());
    }
}
