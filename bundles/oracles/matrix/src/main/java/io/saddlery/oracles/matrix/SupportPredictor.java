package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.RandomStream;
import io.saddlery.numerics.LuSolver;
import io.saddlery.numerics.Vectors;

/** Predicts that a large game has no equilibrium with a small support. A wrong prediction costs only time. */
final class SupportPredictor {
    /** In a random game, the gap of uniform play is below that of the best pure strategies by more than this factor. */
    private static final double MIN_GAP_RATIO = 8;

    /** The largest norm of the inverse, times the range, of a sample that counts as having full rank. */
    private static final double MAX_INVERSE_NORM = 1e6;

    private SupportPredictor() {}

    /** Whether the equilibria seem to use more than {@code support} strategies, given any evaluated pair. */
    static boolean exceedsSupport(NormalisedMatrix payoffs, StrategyPair pair, int support) {
        if (payoffs.getMatrix() instanceof Matrix.Sparse sparse) {
            return needsCover(sparse, pair, support);
        }
        // A game of low rank has an equilibrium with a small support, even if a large support has a small gap.
        return pair.countSupport() > support
                && MIN_GAP_RATIO * pair.computeGap() < payoffs.getScale().getPureGapFraction() * payoffs.getRange()
                && exceedsRank(payoffs, support);
    }

    /** Whether the value is nonzero, while {@code support} strategies have too few entries to cover every opposing one. */
    private static boolean needsCover(Matrix.Sparse matrix, StrategyPair pair, int support) {
        boolean rowsGain = pair.computeLowerBound() > 0;
        if (!rowsGain && pair.computeUpperBound() >= 0) {
            return false;
        }
        int[] entryCounts = new int[rowsGain ? matrix.rows() : matrix.columns()];
        int maxCount = 0;
        for (int i = 0; i < matrix.rows(); i++) {
            for (int k = matrix.starts()[i]; k < matrix.starts()[i + 1]; k++) {
                maxCount = Math.max(maxCount, ++entryCounts[rowsGain ? i : matrix.indices()[k]]);
            }
        }
        return maxCount < (rowsGain ? matrix.columns() : matrix.rows()) / support;
    }

    /** Tests evenly spaced rows and columns, by solving a system with a random right-hand side. */
    private static boolean exceedsRank(NormalisedMatrix payoffs, int rank) {
        int size = rank + 1;
        double[][] sample = new double[size][size];
        double[] solution = new double[size];
        RandomStream random = new RandomStream(0);
        for (int i = 0; i < size; i++) {
            solution[i] = payoffs.getRange() * random.nextDouble();
            for (int j = 0; j < size; j++) {
                sample[i][j] = payoffs.getEntry(payoffs.getRowCount() / size * i, payoffs.getColumnCount() / size * j);
            }
        }
        LuSolver solver = new LuSolver(size);
        if (!solver.factor(sample)) {
            return false;
        }
        solver.solve(solution);
        return Vectors.norm(solution) < MAX_INVERSE_NORM;
    }
}
