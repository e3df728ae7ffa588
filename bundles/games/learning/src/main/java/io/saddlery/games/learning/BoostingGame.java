package io.saddlery.games.learning;

import io.saddlery.api.Matrix;
import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.api.game.StrategyFormatter;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** f(p, q) = Σ pᵢ q_h labelᵢ h(exampleᵢ). Its value is both the edge of the best stump and the max-min margin. */
record BoostingGame(DecisionStumps stumps, Domain x, Domain y) implements Game {
    @Override
    public long label(long round) {
        return 0;
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Payoff.KEY, () -> new MarginPayoff(stumps));
        offers.share(Property.BILINEAR, Property.HOLDS);
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.share(StrategyFormatter.KEY, (weights, votes) -> describeModel(votes.mean()));
        offers.derive(
                SaddleSolver.KEY,
                game -> game.find(MatrixSolver.KEY).map(solver -> (round, goal) -> solveAsMatrix(solver, goal)));
    }

    /** The entries are ±1, and a matrix solver's gap is relative to their range. */
    private Solution solveAsMatrix(MatrixSolver solver, StopCriteria goal) {
        MemoryCheck.requireBytes(
                2.0 * Double.BYTES * x.dimension() * y.dimension(),
                "solving for " + x.dimension() + " examples and " + y.dimension() + " stumps (set by thresholds)");
        double[][] matrix = IntStream.range(0, x.dimension())
                .mapToObj(stumps::computeMarginRow)
                .toArray(double[][]::new);
        return solver.solve(
                new Matrix.Dense(matrix), false, new StopCriteria(goal.gap() / 2, goal.listener(), goal.warmStart()));
    }

    private Map<String, Object> describeModel(double[] votes) {
        double[] margins = new double[x.dimension()];
        stumps.computeMargins(votes, new double[votes.length], margins);
        Map<String, Object> details = new LinkedHashMap<>(Map.of("model", stumps.describeVotes(votes)));
        details.put("least-margin", margins[Vectors.argMin(margins)]);
        details.put(
                "accuracy",
                (double) Arrays.stream(margins).filter(margin -> margin > 0).count() / margins.length);
        return details;
    }

    private record MarginPayoff(DecisionStumps stumps, double[] scratch, double[] edges) implements Payoff {
        MarginPayoff(DecisionStumps stumps) {
            this(stumps, new double[stumps.getCount()], new double[stumps.getCount()]);
        }

        @Override
        public double value(long round, double[] weights, double[] votes) {
            stumps.computeEdges(weights, scratch, edges);
            return Vectors.dot(edges, votes);
        }

        @Override
        public void gradient(long round, double[] weights, double[] votes, double[] gx, double[] gy) {
            stumps.computeMargins(votes, scratch, gx);
            stumps.computeEdges(weights, scratch, gy);
        }
    }
}
