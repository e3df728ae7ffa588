package io.saddlery.api;

/** A matrix whose arrays are shared, not copied. Nobody may modify them while the matrix is in use. */
public sealed interface Matrix {
    /** {@return the number of rows} */
    int rows();

    /** {@return the number of columns} */
    int columns();

    /**
     * A matrix that stores every entry.
     *
     * @param entries one array for each row, all of the same length
     */
    record Dense(double[][] entries) implements Matrix {
        @Override
        public int rows() {
            return entries.length;
        }

        @Override
        public int columns() {
            return entries.length == 0 ? 0 : entries[0].length;
        }
    }

    /**
     * A matrix in compressed sparse row format.
     *
     * @param rows the number of rows
     * @param columns the number of columns
     * @param starts {@code rows + 1} offsets: row i occupies {@code starts[i]} to {@code starts[i + 1]}, exclusive
     * @param indices the column of each stored entry, from 0, ascending within a row
     * @param values the stored entries
     */
    record Sparse(int rows, int columns, int[] starts, int[] indices, double[] values) implements Matrix {}
}
