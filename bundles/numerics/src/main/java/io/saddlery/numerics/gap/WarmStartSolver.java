package io.saddlery.numerics.gap;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;

/** Solves a sequence of similar games exactly, each warm-started from the previous solution. */
public final class WarmStartSolver implements Stateful {
    private final SaddleSolver solver;
    private final Strategy x;
    private final Strategy y;
    private boolean hasSolution;

    /** The points {@code x} and {@code y} are the solution until the first solve. */
    public WarmStartSolver(SaddleSolver solver, double[] x, double[] y) {
        this.solver = solver;
        this.x = Strategy.pure(x);
        this.y = Strategy.pure(y);
    }

    /** Solves a round, and returns its value. */
    public Figure solve(long round) {
        // Only the strategies are passed on, because only they are saved.
        StopCriteria goal = hasSolution
                ? StopCriteria.EXACT.withWarmStart(
                        new Solution(x.copy(), y.copy(), Figure.estimate(0), Solution.Stop.STALLED))
                : StopCriteria.EXACT;
        Solution solution = solver.solve(round, goal);
        x.set(solution.x());
        y.set(solution.y());
        hasSolution = true;
        return solution.value();
    }

    /** One player's strategy in the latest solution; not a copy. */
    public Strategy getStrategy(Seat seat) {
        return seat.pick(x, y);
    }

    public void restart(double[] startX, double[] startY) {
        x.set(startX);
        y.set(startY);
        hasSolution = false;
    }

    @Override
    public void persist(State state) {
        state.part("x", x);
        state.part("y", y);
        hasSolution = state.flag("warm", hasSolution);
    }
}
