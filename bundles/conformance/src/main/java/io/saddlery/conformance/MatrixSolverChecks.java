package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Matrix;
import io.saddlery.api.RandomStream;
import io.saddlery.api.game.MatrixSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Checks a matrix solver on degenerate games, by recomputing its bounds from its strategies. */
final class MatrixSolverChecks {
    private static final String CHECK = "matrix solver's bounds are true";
    private static final double GAP = 1e-4;

    private MatrixSolverChecks() {}

    static void checkAll(Capabilities capabilities, FindingCollector findings) {
        findings.checkIfPresent(CHECK, capabilities.find(MatrixSolver.KEY), solver -> {
            for (double[][] payoffs : DegenerateInputs.createPayoffMatrices(new RandomStream(0))) {
                DegenerateInputs.SCALES.forEach(
                        scale -> checkSolution(solver, DegenerateInputs.scale(scale, payoffs), scale));
            }
        });
    }

    private static void checkSolution(MatrixSolver solver, double[][] payoffs, double scale) {
        Solution solution = solver.solve(new Matrix.Dense(payoffs), true, SolverChecks.limitTime(StopCriteria.of(GAP)));
        double[] rowPayoffs = new double[payoffs.length];
        double[] columnPayoffs = new double[payoffs[0].length];
        Vectors.multiply(payoffs, solution.y().mean(), rowPayoffs);
        Vectors.addTransposed(1, payoffs, solution.x().mean(), columnPayoffs);
        if (solution.value().certified()) {
            Assertions.assertAtMost(
                    "the lower bound",
                    solution.value().lower(),
                    "the payoff that the row strategy guarantees",
                    Arrays.stream(columnPayoffs).min().orElseThrow(),
                    scale);
            Assertions.assertAtMost(
                    "the best row's payoff against the column strategy",
                    Arrays.stream(rowPayoffs).max().orElseThrow(),
                    "the upper bound",
                    solution.value().upper(),
                    scale);
        }
    }
}
