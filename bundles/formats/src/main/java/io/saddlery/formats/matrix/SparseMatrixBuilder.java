package io.saddlery.formats.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.formats.table.InputFile;
import java.util.Arrays;

/** Builds a sparse matrix from entries in any order. Entries with the same row and column are summed. */
public final class SparseMatrixBuilder {
    /** The heap that an entry takes in this builder, in the sort and in the result. */
    private static final int ENTRY_BYTES = 36;

    private final InputFile file;
    private int[] rows = new int[0];
    private int[] columns = new int[0];
    private double[] values = new double[0];
    private int size;

    public SparseMatrixBuilder(InputFile file) {
        this.file = file;
    }

    void reserve(long entries) {
        file.requireMemory(entries + " sparse entries", (double) entries * ENTRY_BYTES);
        if (entries > Integer.MAX_VALUE / 2) {
            throw file.createError("a sparse matrix may have " + Integer.MAX_VALUE / 2 + " entries, and this has more");
        }
        rows = Arrays.copyOf(rows, (int) entries);
        columns = Arrays.copyOf(columns, (int) entries);
        values = Arrays.copyOf(values, (int) entries);
    }

    public void add(int row, int column, double value) {
        if (size == values.length) {
            reserve(size + size / 2L + 64);
        }
        rows[size] = row;
        columns[size] = column;
        values[size++] = value;
    }

    /** Builds the matrix, with {@code firstColumn} as its column 0. */
    public Matrix.Sparse build(int rowCount, int columnCount, int firstColumn) {
        file.requireMemory(rowCount + " sparse rows", (double) size * ENTRY_BYTES + 4.0 * rowCount);
        int[] starts = new int[rowCount + 1];
        long[] order = sortByRow(starts);
        int[] indices = new int[size];
        double[] sums = new double[size];
        int distinctCount = 0;
        for (int row = 0; row < rowCount; row++) {
            int from = starts[row];
            starts[row] = distinctCount;
            Arrays.sort(order, from, starts[row + 1]);
            for (int k = from; k < starts[row + 1]; k++) {
                int entry = (int) order[k];
                if (distinctCount == starts[row] || indices[distinctCount - 1] != columns[entry] - firstColumn) {
                    indices[distinctCount++] = columns[entry] - firstColumn;
                }
                sums[distinctCount - 1] += values[entry];
                if (Double.isInfinite(sums[distinctCount - 1])) {
                    throw file.createError(
                            "repeated entries in row " + (row + 1) + " add up to infinity; correct them");
                }
            }
        }
        starts[rowCount] = distinctCount;
        return distinctCount == size
                ? new Matrix.Sparse(rowCount, columnCount, starts, indices, sums)
                : new Matrix.Sparse(
                        rowCount,
                        columnCount,
                        starts,
                        Arrays.copyOf(indices, distinctCount),
                        Arrays.copyOf(sums, distinctCount));
    }

    /** Returns each entry's column and index packed into a long, grouped by row, and writes each row's start. */
    private long[] sortByRow(int[] starts) {
        for (int entry = 0; entry < size; entry++) {
            starts[rows[entry]]++;
        }
        for (int row = 1; row < starts.length; row++) {
            starts[row] += starts[row - 1];
        }
        long[] order = new long[size];
        for (int entry = size - 1; entry >= 0; entry--) {
            order[--starts[rows[entry]]] = (long) columns[entry] << 32 | entry;
        }
        return order;
    }
}
