package io.saddlery.games.quadratic;

import io.saddlery.api.Seat;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Evaluates ½vᵀM_vv v + vᵀq_v, the part of a player's loss that depends only on the opponent's action v. A small game
 * can evaluate a block of rounds at once, with the same order of operations in each round.
 */
final class OpponentTerms {
    private final int first;
    private final int dimension;
    private final boolean small;
    private final double[] padded;
    private final double[] factors;

    OpponentTerms(GameStructure structure, Seat opponent) {
        first = structure.firstCoordinate(opponent);
        dimension = structure.domain(opponent).dimension();
        small = structure.dimension() <= OffsetBlocks.MAX_DIMENSION;
        padded = new double[structure.dimension()];
        factors = new double[small ? OffsetBlocks.LENGTH : 0];
    }

    double evaluateRound(double[][] matrix, double[] offset, double[] v) {
        if (!small) {
            System.arraycopy(v, 0, padded, first, dimension);
            return 0.5 * Vectors.computeQuadraticForm(matrix, padded, first, first + dimension)
                    + Vectors.dot(padded, offset, first, first + dimension);
        }
        double sum = 0;
        for (int i = 0; i < dimension; i++) {
            double[] row = matrix[first + i];
            double factor = offset[first + i] + 0.5 * row[first + i] * v[i];
            for (int j = 0; j < i; j++) {
                factor += row[first + j] * v[j];
            }
            sum += v[i] * factor;
        }
        return sum;
    }

    /** Writes the negated terms of {@code count} rounds, whose offsets and actions have one array for each coordinate. */
    void evaluateNegatedBlock(double[][] matrix, double[][] offsets, double[][] actions, int count, double[] out) {
        Arrays.fill(out, 0);
        for (int i = 0; i < dimension; i++) {
            double[] row = matrix[first + i];
            Vectors.copy(offsets[first + i], factors);
            addScaled(0.5 * row[first + i], actions[i], factors, count);
            for (int j = 0; j < i; j++) {
                addScaled(row[first + j], actions[j], factors, count);
            }
            subtractProducts(actions[i], factors, count, out);
        }
    }

    /** Duplicates {@link Vectors#addScaled}, because the JIT compiler unrolls a loop for its profiled trip count. */
    private static void addScaled(double factor, double[] a, double[] out, int count) {
        for (int k = 0; k < count; k++) {
            out[k] += factor * a[k];
        }
    }

    private static void subtractProducts(double[] a, double[] b, int count, double[] out) {
        for (int k = 0; k < count; k++) {
            out[k] -= a[k] * b[k];
        }
    }
}
