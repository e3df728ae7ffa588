package io.saddlery.engine.internal.loop;

import io.saddlery.api.RunFailure;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.internal.game.CumulativeSaddleSolver;
import io.saddlery.engine.internal.game.GameInstance;
import io.saddlery.engine.internal.scope.RunScope;
import io.saddlery.engine.internal.scope.RunStoppedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A run's cumulative saddle points z′. Those of an oblivious game are shared between runs. An adaptive game is replayed
 * from the seed, ahead of the run, and the run is then verified against the replay.
 */
final class RunHindsight implements HindsightSolver {
    private final GameInstance game;
    private final Optional<Supplier<RoundLoop>> replayFactory;
    private final StopCriteria criteria;
    private final Map<Long, Solution> solutions = new HashMap<>();
    private final Map<Long, PlayTrace.Digest> replayDigests = new HashMap<>();
    private @Nullable CumulativeSaddleSolver solver;
    private @Nullable RoundLoop replay;
    private @Nullable String cacheKey;

    /** A solution in the shared cache, with the seed that it depends on, if any. */
    private record CachedSolution(Solution solution, OptionalLong seed) {}

    /** Creates the solver. {@code replayFactory} creates the game and learner again, and is used if the game is adaptive. */
    RunHindsight(GameInstance game, Supplier<RoundLoop> replayFactory) {
        this.game = game;
        this.replayFactory = game.isAdaptive() ? Optional.of(replayFactory) : Optional.empty();
        criteria = StopCriteria.EXACT.withListener(
                (_, _) -> game.getScope().mustAbort() ? Optional.of(Solution.Stop.INTERRUPTED) : Optional.empty());
    }

    synchronized boolean isAvailable() {
        return getSolver().canSolve(game.getHorizon().orElseThrow());
    }

    private CumulativeSaddleSolver getSolver() {
        if (solver == null) {
            solver = new CumulativeSaddleSolver(game);
        }
        return solver;
    }

    /** Returns a copy, so that a plug-in that writes to it affects no other plug-in and no other run. */
    @Override
    public synchronized Solution solveFirstRounds(long rounds) {
        Solution solution = solutions.get(rounds);
        if (solution == null) {
            solution = replayFactory.isPresent() ? solveByReplay(rounds) : solveShared(rounds);
            solutions.put(rounds, solution);
        }
        return CumulativeSaddleSolver.repeatSolution(solution, 1);
    }

    /** Returns z′ of the first {@code rounds} rounds, if a plug-in has requested it. */
    synchronized Optional<Solution> findSolved(long rounds) {
        return Optional.ofNullable(solutions.get(rounds));
    }

    private Solution solveShared(long rounds) {
        if (rounds > 1 && getSolver().reducesToOneRound(rounds)) {
            return CumulativeSaddleSolver.repeatSolution(solveShared(1), rounds);
        }
        OptionalLong seed = OptionalLong.of(game.getScope().getSeed());
        CachedSolution cached = solveCached(rounds, game.isRandomized() ? seed : OptionalLong.empty());
        // A game may request its first random stream only when a round is evaluated, during that solve.
        return (cached.seed().isEmpty() || cached.seed().equals(seed) ? cached : solveCached(rounds, seed)).solution();
    }

    private CachedSolution solveCached(long rounds, OptionalLong seed) {
        if (cacheKey == null) {
            cacheKey = game.createCacheKey();
        }
        RunScope scope = game.getScope();
        return scope.getEnvironment()
                .cache()
                .computeIfAbsent(List.of(cacheKey, seed, rounds), CachedSolution.class, () -> {
                    Solution solution = solve(rounds);
                    return new CachedSolution(
                            solution, game.isRandomized() ? OptionalLong.of(scope.getSeed()) : OptionalLong.empty());
                });
    }

    private Solution solveByReplay(long rounds) {
        if (replay == null || replay.getRound() > rounds) {
            replay = replayFactory.orElseThrow().get();
            solver = new CumulativeSaddleSolver(replay.getGame());
        }
        // Each round is summed as it is played, since an adaptive game need keep only its latest rounds.
        while (replay.getRound() < rounds) {
            if (game.getScope().mustAbort()) {
                throw new RunStoppedException();
            }
            replay.play();
            replay.reveal();
            replay.update();
            getSolver().sumRounds(replay.getRound());
        }
        replayDigests.put(rounds, replay.getTrace().getDigest());
        return solve(rounds);
    }

    private Solution solve(long rounds) {
        Solution solution = getSolver().solve(rounds, criteria);
        if (solution.stop() == Solution.Stop.INTERRUPTED) {
            throw new RunStoppedException();
        }
        return solution;
    }

    /** Fails if z′ of the rounds so far came from a replay that differs from the run. */
    synchronized void verifyReplay(RoundLoop loop) {
        PlayTrace.Digest expected = replayDigests.get(loop.getRound());
        if (expected != null && !loop.getTrace().getDigest().matchesReplay(expected)) {
            throw new RunFailure(
                    "a replay from the seed did not retrace the play; draw random numbers only from the context");
        }
    }
}
