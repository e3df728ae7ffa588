package io.saddlery.oracles.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Figure;
import io.saddlery.api.Matrix;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.EquilibriumSelector;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.Optional;

/** Selects strategies by their entropy. The ratings are the Nash averages of Balduzzi et al. (2018). */
record EntropySelector(WorkerPool workers) implements EquilibriumSelector {
    /** Rounding can keep the bound this far above the entropy of a converged strategy. */
    private static final double MAX_ENTROPY_ROUNDING = 1e-3;

    /** Larger games are searched for duplicate strategies only. */
    private static final int MAX_SEARCHED_DIMENSION = 64;

    private static final int MAX_SEARCHED_ENTRIES = 1 << 16;

    @Override
    public Selection findMaxEntropy(Matrix matrix, boolean rowsMaximise, StopCriteria goal) {
        NormalisedMatrix whole = new NormalisedMatrix(matrix, rowsMaximise, workers);
        DistinctStrategies rows = new DistinctStrategies(matrix, Seat.X);
        DistinctStrategies columns = new DistinctStrategies(matrix, Seat.Y);
        if (!rows.hasDuplicates() && !columns.hasDuplicates()) {
            return maximiseEntropies(matrix, rowsMaximise, whole, goal);
        }
        Submatrix part = new Submatrix(matrix, 1, rows.getRepresentatives(), columns.getRepresentatives());
        MemoryCheck.requireBytes(
                Double.BYTES * Math.min(part.getEntryCount(), whole.estimatePassCost()),
                "merging duplicate strategies");
        Matrix distinct = part.toMatrix();
        Selection merged =
                maximiseEntropies(distinct, rowsMaximise, new NormalisedMatrix(distinct, rowsMaximise, workers), goal);
        Solution solution = merged.solution();
        return new Selection(
                new Solution(
                        Strategy.pure(rows.splitWeights(solution.x().atom(0))),
                        Strategy.pure(columns.splitWeights(solution.y().atom(0))),
                        solution.value(),
                        solution.stop()),
                rows.expandValues(merged.rowRatings()),
                columns.expandValues(merged.columnRatings()),
                merged.gap());
    }

    private Selection maximiseEntropies(
            Matrix matrix, boolean rowsMaximise, NormalisedMatrix payoffs, StopCriteria goal) {
        Solution vertex = new AutomaticSolver(workers)
                .solve(matrix, rowsMaximise, StopCriteria.EXACT.withListener(goal.listener()));
        StrategyPair exact = payoffs.evaluatePair(vertex.x().atom(0), vertex.y().atom(0));
        double acceptedGap = Math.max(goal.gap(), 1e-13) * payoffs.computeOrdinaryRange();
        if (vertex.stop() != Solution.Stop.GAP
                && !(vertex.stop() == Solution.Stop.STALLED && exact.computeGap() <= acceptedGap / 4)) {
            double entropyGap = Math.max(
                    StrictMath.log(matrix.rows()) - Probabilities.computeEntropy(exact.x()),
                    StrictMath.log(matrix.columns()) - Probabilities.computeEntropy(exact.y()));
            return buildSelection(payoffs, exact, vertex.stop(), Math.max(0, entropyGap));
        }
        LimitMonitor monitor = new LimitMonitor(goal, vertex.value());
        double maxLoss = Math.max(exact.computeGap(), acceptedGap / 4);
        double[][] strategies = new double[2][];
        double entropyGap = 0;
        boolean reached = true;
        for (Seat seat : Seat.values()) {
            OptimalFace face = new OptimalFace(payoffs, seat, exact);
            double tolerance =
                    Math.max(goal.gap(), face.project(_ -> 0, monitor::isStopped) ? MAX_ENTROPY_ROUNDING : 0);
            double[] strategy = face.getStrategy(maxLoss);
            double bound = face.computeEntropyBound();
            if (bound - Probabilities.computeEntropy(strategy) > tolerance && !monitor.isStopped()) {
                face.relax(maxLoss, goal);
                tolerance = Math.max(goal.gap(), MAX_ENTROPY_ROUNDING);
                bound = Math.min(bound, face.computeEntropyBound());
                double[] relaxed = face.getStrategy(maxLoss);
                strategy = Probabilities.computeEntropy(relaxed) > Probabilities.computeEntropy(strategy)
                        ? relaxed
                        : strategy;
            }
            strategies[seat == Seat.X ? 0 : 1] = strategy;
            entropyGap = Math.max(entropyGap, bound - Probabilities.computeEntropy(strategy));
            reached &= bound - Probabilities.computeEntropy(strategy) <= tolerance;
        }
        boolean limited = !reached && monitor.isStopped();
        return buildSelection(
                payoffs,
                payoffs.evaluatePair(strategies[0], strategies[1]),
                limited ? monitor.limit.orElseThrow() : reached ? Solution.Stop.GAP : Solution.Stop.STALLED,
                entropyGap);
    }

    /** Polls the listener while the bounds no longer change. */
    private static final class LimitMonitor {
        private final StopCriteria goal;
        private final Figure bounds;
        private Optional<Solution.Stop> limit = Optional.empty();

        LimitMonitor(StopCriteria goal, Figure bounds) {
            this.goal = goal;
            this.bounds = bounds;
        }

        boolean isStopped() {
            limit = limit.or(() -> goal.listener().onProgress(bounds.lower(), bounds.upper()));
            return limit.isPresent();
        }
    }

    @Override
    public Selection findQuantalResponse(Matrix matrix, boolean rowsMaximise, double temperature, StopCriteria goal) {
        if (!(temperature > 0) || Double.isInfinite(temperature)) {
            throw new BadInput("the temperature must be positive and finite, not " + temperature);
        }
        NormalisedMatrix payoffs = new NormalisedMatrix(matrix, rowsMaximise, workers);
        // Beyond these limits the response does not change in float64.
        double scaled = Math.clamp(temperature * payoffs.getUnit(), 1e-200, 1e30);
        QuantalResponseSolver solver = new QuantalResponseSolver(payoffs, scaled, scaled, goal);
        solver.run();
        return buildSelection(payoffs, solver.getBest(), solver.getStop(), solver.getGap() / payoffs.getUnit());
    }

    private static Selection buildSelection(
            NormalisedMatrix payoffs, StrategyPair pair, Solution.Stop stop, double gap) {
        double lower = Math.min(pair.computeLowerBound(), pair.computeUpperBound());
        double upper = Math.max(pair.computeLowerBound(), pair.computeUpperBound());
        Figure value = new Figure(Math.clamp(pair.computeValue(), lower, upper), lower, upper, true);
        return new Selection(
                new Solution(Strategy.pure(pair.x()), Strategy.pure(pair.y()), payoffs.toOriginalScale(value), stop),
                payoffs.toOriginalScale(pair.rowPayoffs()),
                payoffs.toOriginalScale(pair.columnPayoffs()),
                gap);
    }

    @Override
    public boolean detectsOtherEquilibrium(Matrix matrix, boolean rowsMaximise, Solution solution) {
        double[] x = solution.x().atom(0);
        double[] y = solution.y().atom(0);
        if (Math.min(x.length, y.length) > MAX_SEARCHED_DIMENSION
                || (long) x.length * y.length > MAX_SEARCHED_ENTRIES) {
            return DistinctStrategies.hasDuplicateInSupport(matrix, Seat.X, x, 0.01 / x.length)
                    || DistinctStrategies.hasDuplicateInSupport(matrix, Seat.Y, y, 0.01 / y.length);
        }
        NormalisedMatrix payoffs = new NormalisedMatrix(matrix, rowsMaximise, workers);
        StrategyPair pair = payoffs.evaluatePair(x, y);
        double tolerance = 1e-12 * payoffs.computeOrdinaryRange();
        if (pair.computeGap() > tolerance) {
            Solution vertex = new AutomaticSolver(workers).solve(matrix, rowsMaximise, StopCriteria.EXACT);
            pair = payoffs.evaluatePair(vertex.x().atom(0), vertex.y().atom(0));
        }
        return pair.computeGap() <= tolerance
                && !isNondegenerateVertex(pair, tolerance)
                && (hasOtherStrategy(payoffs, Seat.X, pair, tolerance)
                        || hasOtherStrategy(payoffs, Seat.Y, pair, tolerance));
    }

    /** The solver returns a vertex, unless a uniform strategy is optimal. */
    private static boolean isNondegenerateVertex(StrategyPair pair, double tolerance) {
        int support = pair.countSupport();
        return pair.countRowsWithin(tolerance) == support
                && pair.countColumnsWithin(tolerance) == support
                && isNonUniformWithSupport(pair.x(), support)
                && isNonUniformWithSupport(pair.y(), support);
    }

    private static boolean isNonUniformWithSupport(double[] weights, int support) {
        int count = 0;
        for (double weight : weights) {
            count += weight > 1e-9 ? 1 : 0;
        }
        return count == support && Vectors.maxAbs(weights) * weights.length > 1 + 1e-9;
    }

    /** The projection of an irregular prior differs from any given optimal strategy, unless there is only one. */
    private static boolean hasOtherStrategy(NormalisedMatrix payoffs, Seat seat, StrategyPair pair, double tolerance) {
        OptimalFace face = new OptimalFace(payoffs, seat, pair);
        return face.project(k -> StrictMath.sin(1.0 + (double) k * k), () -> false)
                && Vectors.distance(face.getStrategy(tolerance), seat.pick(pair.x(), pair.y())) > 1e-4;
    }
}
