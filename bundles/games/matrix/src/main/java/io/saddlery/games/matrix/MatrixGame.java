package io.saddlery.games.matrix;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Matrix;
import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.theory.ExpConcave;
import io.saddlery.api.theory.Property;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.matrix.PayoffScale;
import io.saddlery.numerics.matrix.SerialWorkers;
import java.util.Optional;
import java.util.OptionalLong;

/** A bilinear game on two simplices. */
final class MatrixGame implements Game {
    private final Domain x;
    private final Domain y;
    private final MatrixSchedule schedule;
    private final ProductCache cacheX;
    private final ProductCache cacheY;

    MatrixGame(Domain x, Domain y, MatrixSchedule schedule) {
        this.x = x;
        this.y = y;
        this.schedule = schedule;
        cacheX = new ProductCache(y.dimension(), x.dimension());
        cacheY = new ProductCache(x.dimension(), y.dimension());
    }

    @Override
    public Domain x() {
        return x;
    }

    @Override
    public Domain y() {
        return y;
    }

    @Override
    public OptionalLong rounds() {
        return schedule.rounds();
    }

    @Override
    public long label(long round) {
        return schedule.getLabel(round);
    }

    @Override
    public void offer(Offers offers) {
        offers.derive(Payoff.KEY, game -> Optional.of(createPayoff(game)));
        for (Seat seat : Seat.values()) {
            offers.derive(
                    LossSum.key(seat), game -> Optional.of(new MatrixLossSum(seat, domain(seat), createPayoff(game))));
        }
        offers.supply(RoundSum.KEY, () -> {
            MatrixSchedule.Sum sum = schedule.createSum();
            return new MatrixRoundSum(sum, new MatrixGame(x, y, sum));
        });
        offers.derive(
                SaddleSolver.KEY,
                game -> game.find(MatrixSolver.KEY).map(solver -> (round, goal) -> solve(solver, round, goal)));
        offers.share(Property.BILINEAR, Property.HOLDS);
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.deny(StronglyConvex.KEY, "a matrix game is linear in each strategy");
        offers.deny(ExpConcave.KEY, "a matrix game is linear in each strategy");
        schedule.offer(offers);
    }

    private MatrixPayoff createPayoff(Capabilities game) {
        return new MatrixPayoff(schedule, cacheX, cacheY, game.workerPool());
    }

    private Solution solve(MatrixSolver solver, long round, StopCriteria goal) {
        double factor = schedule.getFactor(round);
        if (factor == 0) {
            return new Solution(Strategy.pure(x.start()), Strategy.pure(y.start()), Figure.exact(0), Solution.Stop.GAP);
        }
        Matrix matrix = schedule.getMatrix(round);
        StopCriteria.ProgressListener watcher = (lower, upper) -> goal.listener()
                .onProgress(Math.min(factor * lower, factor * upper), Math.max(factor * lower, factor * upper));
        // This goal's gap is absolute, and the matrix solver's is relative to the range of the ordinary entries.
        double gap = goal.gap() == 0 ? 0 : goal.gap() / Math.abs(factor) / computeOrdinaryRange(matrix, factor < 0);
        Solution solution = solver.solve(matrix, factor < 0, new StopCriteria(gap, watcher, goal.warmStart()));
        Figure value = solution.value().times(factor);
        // The matrix solver also accepts the limit of float64 at an unavoidable penalty, which may exceed this goal.
        boolean missed = goal.gap() > 0
                && solution.stop() == Solution.Stop.GAP
                && value.upper() - value.lower() > goal.gap() * (1 + 1e-9) + 2 * Math.ulp(value.value());
        return new Solution(solution.x(), solution.y(), value, missed ? Solution.Stop.STALLED : solution.stop());
    }

    private static double computeOrdinaryRange(Matrix matrix, boolean rowsMaximise) {
        PayoffScale scale = new PayoffScale(matrix, rowsMaximise, SerialWorkers.INSTANCE);
        double range = scale.getExtremes().getWidth();
        return range > 0 ? range * scale.computeOrdinaryFraction() : 1;
    }

    @Override
    public void persist(State state) {
        schedule.persist(state);
    }

    private record MatrixRoundSum(MatrixSchedule.Sum sum, Game total) implements RoundSum {
        @Override
        public void add(long round, double weight) {
            sum.add(round, weight);
        }

        @Override
        public void clear() {
            sum.clear();
        }

        @Override
        public void persist(State state) {
            sum.persist(state);
        }
    }
}
