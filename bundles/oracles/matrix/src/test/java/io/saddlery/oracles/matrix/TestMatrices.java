package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.game.Solution;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** Builds test matrices, and computes a solution's bounds independently of the solver. */
final class TestMatrices {
    private TestMatrices() {}

    @FunctionalInterface
    interface Entry {
        double evaluateAt(int row, int column);
    }

    static double[][] create(int rows, int columns, Entry entry) {
        double[][] game = new double[rows][columns];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                game[i][j] = entry.evaluateAt(i, j);
            }
        }
        return game;
    }

    static Matrix toSparse(double[][] game) {
        int n = game[0].length;
        int[] cells = IntStream.range(0, game.length * n)
                .filter(cell -> game[cell / n][cell % n] != 0)
                .toArray();
        int[] starts = new int[game.length + 1];
        Arrays.stream(cells).forEach(cell -> starts[cell / n + 1]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        return new Matrix.Sparse(
                game.length,
                n,
                starts,
                Arrays.stream(cells).map(cell -> cell % n).toArray(),
                Arrays.stream(cells)
                        .mapToDouble(cell -> game[cell / n][cell % n])
                        .toArray());
    }

    static double computeRange(double[][] game) {
        DoubleSummaryStatistics entries =
                Arrays.stream(game).flatMapToDouble(Arrays::stream).summaryStatistics();
        return entries.getMax() > entries.getMin() ? entries.getMax() - entries.getMin() : 1;
    }

    /** The row player's minimum and maximum payoffs when one player deviates. */
    static double[] computeBounds(double[][] game, Solution solution) {
        double[] x = solution.x().atom(0);
        double[] y = solution.y().atom(0);
        return new double[] {
            IntStream.range(0, y.length)
                    .mapToDouble(j -> IntStream.range(0, x.length)
                            .mapToDouble(i -> x[i] * game[i][j])
                            .sum())
                    .min()
                    .orElseThrow(),
            Arrays.stream(game)
                    .mapToDouble(row -> IntStream.range(0, y.length)
                            .mapToDouble(j -> row[j] * y[j])
                            .sum())
                    .max()
                    .orElseThrow()
        };
    }
}
