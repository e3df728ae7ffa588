package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Gaussian elimination with complete pivoting, for square systems that may be singular. An entry is compared with the
 * terms that it was computed from, never with the matrix's norm, so a small entry is not mistaken for rounding error.
 */
final class RankRevealingLu {
    /** Whether a linear system has a solution. */
    enum Consistency {
        CONSISTENT,
        INCONSISTENT,
        /** Inconsistent, unless entries that are close to their rounding error are in fact nonzero. */
        PROBABLY_INCONSISTENT,
        UNDECIDED
    }

    // Thresholds, relative to the sum of the magnitudes of a value's terms.
    private static final double MIN_PIVOT = 0x1p-42;
    private static final double MAX_ZERO_ENTRY = 0x1p-52;
    private static final double MAX_ZERO_RESIDUAL = 0x1p-48;
    private static final double MIN_NONZERO_RESIDUAL = 0x1p-45;

    private final int size;
    private final double[][] matrix;
    private final double[][] factors;
    private final double[][] magnitudes;
    private final double[] scales;
    private final int[] rows;
    private final int[] columns;
    private final double[] eliminated;
    private final double[] solution;
    private int rank = -1;

    RankRevealingLu(int size) {
        this.size = size;
        matrix = new double[size][size];
        factors = new double[size][size];
        magnitudes = new double[size][size];
        scales = new double[size];
        rows = new int[size];
        columns = new int[size];
        eliminated = new double[size];
        solution = new double[size];
    }

    int getSize() {
        return size;
    }

    boolean hasFullRank() {
        return rank == size;
    }

    /** Factors the principal submatrix of {@code source} at {@code indices}, unless it equals the previous one. */
    void factor(double[][] source, int[] indices) {
        boolean unchanged = rank >= 0;
        for (int i = 0; i < size; i++) {
            if (size == source.length && Arrays.equals(matrix[i], source[i])) {
                continue;
            }
            for (int j = 0; j < size; j++) {
                unchanged &= matrix[i][j] == source[indices[i]][indices[j]];
                matrix[i][j] = source[indices[i]][indices[j]];
            }
        }
        if (unchanged) {
            return;
        }
        for (int i = 0; i < size; i++) {
            rows[i] = i;
            columns[i] = i;
            scales[i] = 1 / Math.sqrt(Math.max(Double.MIN_NORMAL, Vectors.maxAbs(matrix[i])));
            for (int j = 0; j < size; j++) {
                factors[i][j] = matrix[i][j];
                magnitudes[i][j] = Math.abs(matrix[i][j]);
            }
        }
        for (rank = 0; selectPivot(); rank++) {
            eliminateColumn();
        }
    }

    /** Moves the largest scaled entry that exceeds its rounding error to the next pivot position, if there is one. */
    private boolean selectPivot() {
        double largest = 0;
        int row = -1;
        int column = -1;
        for (int i = rank; i < size; i++) {
            for (int j = rank; j < size; j++) {
                double entry = Math.abs(factors[i][j]);
                double scaled = entry * scales[rows[i]] * scales[columns[j]];
                if (scaled > largest && entry > MIN_PIVOT * magnitudes[i][j]) {
                    largest = scaled;
                    row = i;
                    column = j;
                }
            }
        }
        if (row < 0) {
            return false;
        }
        swapIndices(rows, row);
        swapIndices(columns, column);
        swapEntries(factors, row, column);
        swapEntries(magnitudes, row, column);
        return true;
    }

    private void swapIndices(int[] permutation, int index) {
        int previous = permutation[rank];
        permutation[rank] = permutation[index];
        permutation[index] = previous;
    }

    private void swapEntries(double[][] entries, int row, int column) {
        double[] previousRow = entries[rank];
        entries[rank] = entries[row];
        entries[row] = previousRow;
        for (double[] entryRow : entries) {
            double previous = entryRow[rank];
            entryRow[rank] = entryRow[column];
            entryRow[column] = previous;
        }
    }

    private void eliminateColumn() {
        double[] pivotRow = factors[rank];
        for (int j = rank + 1; j < size; j++) {
            magnitudes[rank][j] = Math.abs(pivotRow[j]);
        }
        for (int i = rank + 1; i < size; i++) {
            double multiplier = factors[i][rank] / pivotRow[rank];
            factors[i][rank] = multiplier;
            Vectors.addScaled(-multiplier, pivotRow, factors[i], rank + 1, size);
            Vectors.addScaled(Math.abs(multiplier), magnitudes[rank], magnitudes[i], rank + 1, size);
        }
    }

    /** Writes the solution of the pivot rows' equations that is 0 outside the pivot columns. */
    void solve(double[] rightSide, double[] out) {
        for (int i = 0; i < size; i++) {
            eliminated[i] = rightSide[rows[i]] - Vectors.dot(factors[i], eliminated, Math.min(i, rank));
        }
        Arrays.fill(solution, 0);
        for (int i = rank - 1; i >= 0; i--) {
            solution[i] = (eliminated[i] - Vectors.dot(factors[i], solution, i + 1, rank)) / factors[i][i];
        }
        for (int j = 0; j < size; j++) {
            out[columns[j]] = solution[j];
        }
    }

    /**
     * Solves the system as {@link #solve} does, and checks the equations that have no pivot.
     *
     * @param termSums for each entry of {@code rightSide}, the sum of the magnitudes of its terms
     */
    Consistency checkConsistency(double[] rightSide, double[] termSums, double[] out) {
        solve(rightSide, out);
        Consistency result = Vectors.allFinite(out) ? Consistency.CONSISTENT : Consistency.UNDECIDED;
        for (int i = rank; i < size; i++) {
            double termSum = termSums[rows[i]];
            for (int k = 0; k < rank; k++) {
                termSum += Math.abs(factors[i][k]) * termSums[rows[k]] + magnitudes[i][k] * Math.abs(solution[k]);
            }
            double residual = Math.abs(eliminated[i]);
            if (residual > MIN_NONZERO_RESIDUAL * termSum) {
                return isRemainderZero() ? Consistency.INCONSISTENT : Consistency.PROBABLY_INCONSISTENT;
            }
            if (!(residual <= MAX_ZERO_RESIDUAL * termSum)) {
                result = Consistency.UNDECIDED;
            }
        }
        return result;
    }

    private boolean isRemainderZero() {
        for (int i = rank; i < size; i++) {
            for (int j = rank; j < size; j++) {
                if (!(Math.abs(factors[i][j]) <= MAX_ZERO_ENTRY * magnitudes[i][j])) {
                    return false;
                }
            }
        }
        return true;
    }
}
