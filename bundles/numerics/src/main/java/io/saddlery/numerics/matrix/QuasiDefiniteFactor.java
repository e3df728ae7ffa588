package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * The sparse factorisation LDLᵀ of [P, A; Aᵀ, −Q] for positive diagonals P and Q. Such a matrix can be factored in any
 * order without pivoting (Vanderbei, 1995). Vectors hold the rows' entries and then the columns'.
 */
public final class QuasiDefiniteFactor {
    /** The heap needed for each entry of the factor, with the ordering's own lists. */
    public static final int BYTES_PER_ENTRY = 40;

    private static final double SINGULARITY_TOLERANCE = 1e-15;

    private final int[] order;
    private final int[] columnStarts;
    private final int[] rowIndices;
    private final int[] rowStarts;
    private final int[] columnIndices;
    /** The entries of A, at their positions in the factor. */
    private final double[] original;

    /** The columns of LD. */
    private final double[] values;

    private final double[] inversePivots;
    private final double[] work;

    /** A is {@code factor} times the matrix, whose ordering must be complete. */
    public QuasiDefiniteFactor(Matrix.Sparse matrix, double factor, MinimumDegreeOrdering ordering) {
        order = ordering.order;
        int size = order.length;
        int[] positions = new int[size];
        columnStarts = new int[size + 1];
        for (int j = 0; j < size; j++) {
            positions[order[j]] = j;
            columnStarts[j + 1] = columnStarts[j] + ordering.degrees[order[j]];
        }
        rowIndices = new int[columnStarts[size]];
        rowStarts = new int[size + 1];
        for (int j = 0; j < size; j++) {
            int[] nodes = ordering.neighbours[order[j]];
            for (int k = columnStarts[j]; k < columnStarts[j + 1]; k++) {
                rowIndices[k] = positions[nodes[k - columnStarts[j]]];
                rowStarts[rowIndices[k] + 1]++;
            }
        }
        for (int i = 0; i < size; i++) {
            rowStarts[i + 1] += rowStarts[i];
        }
        // Transposing twice sorts each column.
        columnIndices = new int[rowIndices.length];
        transposePattern(columnStarts, rowIndices, rowStarts, columnIndices);
        transposePattern(rowStarts, columnIndices, columnStarts, rowIndices);
        original = new double[rowIndices.length];
        for (int i = 0; i < matrix.rows(); i++) {
            for (int k = matrix.starts()[i]; k < matrix.starts()[i + 1]; k++) {
                int other = positions[matrix.rows() + matrix.indices()[k]];
                original[findEntry(Math.max(positions[i], other), Math.min(positions[i], other))] =
                        factor * matrix.values()[k];
            }
        }
        values = new double[original.length];
        inversePivots = new double[size];
        work = new double[size];
    }

    private static void transposePattern(int[] starts, int[] indices, int[] transposedStarts, int[] transposed) {
        int[] ends = transposedStarts.clone();
        for (int line = 0; line < starts.length - 1; line++) {
            for (int k = starts[line]; k < starts[line + 1]; k++) {
                transposed[ends[indices[k]]++] = line;
            }
        }
    }

    private int findEntry(int row, int column) {
        return Arrays.binarySearch(rowIndices, columnStarts[column], columnStarts[column + 1], row);
    }

    /** Factors the matrix whose diagonal is (P, −Q), and returns false if {@code stopped} interrupted it. */
    public boolean factor(double[] diagonal, BooleanSupplier stopped) {
        int[] nextEntries = columnStarts.clone();
        Arrays.fill(work, 0);
        for (int j = 0, polledAt = 0; j < order.length; j++) {
            factorColumn(j, diagonal[order[j]], nextEntries);
            if (columnStarts[j] - polledAt > 1 << 15) {
                polledAt = columnStarts[j];
                if (stopped.getAsBoolean()) {
                    return false;
                }
            }
        }
        return true;
    }

    private void factorColumn(int column, double diagonal, int[] nextEntries) {
        double pivot = diagonal;
        double magnitude = Math.abs(diagonal);
        for (int k = rowStarts[column]; k < rowStarts[column + 1]; k++) {
            int earlier = columnIndices[k];
            int entry = nextEntries[earlier]++;
            double multiplier = values[entry] * inversePivots[earlier];
            pivot -= multiplier * values[entry];
            magnitude += Math.abs(multiplier * values[entry]);
            subtractColumn(multiplier, entry + 1, columnStarts[earlier + 1]);
        }
        for (int k = columnStarts[column]; k < columnStarts[column + 1]; k++) {
            values[k] = original[k] + work[rowIndices[k]];
            work[rowIndices[k]] = 0;
        }
        // A direction whose pivot is lost in rounding is left out of the solution.
        inversePivots[column] = (diagonal > 0 ? pivot : -pivot) > SINGULARITY_TOLERANCE * magnitude ? 1 / pivot : 0;
    }

    private void subtractColumn(double multiplier, int from, int to) {
        for (int k = from; k < to; k++) {
            work[rowIndices[k]] -= multiplier * values[k];
        }
    }

    /** Replaces the right-hand side by the solution. */
    public void solve(double[] b) {
        for (int j = 0; j < order.length; j++) {
            work[j] = b[order[j]];
        }
        for (int j = 0; j < order.length; j++) {
            subtractColumn(work[j] * inversePivots[j], columnStarts[j], columnStarts[j + 1]);
        }
        for (int j = order.length - 1; j >= 0; j--) {
            work[j] = (work[j] - multiplyColumn(j)) * inversePivots[j];
            b[order[j]] = work[j];
        }
    }

    private double multiplyColumn(int column) {
        double sum = 0;
        for (int k = columnStarts[column]; k < columnStarts[column + 1]; k++) {
            sum += values[k] * work[rowIndices[k]];
        }
        return sum;
    }
}
