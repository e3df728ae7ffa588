package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.WorkerPool;
import java.util.Arrays;

/** Selected rows and columns of a multiple of a matrix. For a sparse matrix, the columns must be ascending. */
public record Submatrix(Matrix matrix, double factor, int[] rows, int[] columns) {
    /** The number of entries. */
    public double getEntryCount() {
        return (double) rows.length * columns.length;
    }

    /**
     * Returns all columns of a selected row, without the factor: the matrix's own array, or {@code scratch} filled in.
     */
    double[] getFullRow(int index, double[] scratch) {
        return readRow(matrix, rows[index], scratch);
    }

    /** Returns a row of a matrix: the matrix's own array, or {@code scratch} filled in. */
    public static double[] readRow(Matrix matrix, int row, double[] scratch) {
        return switch (matrix) {
            case Matrix.Dense(double[][] entries) -> entries[row];
            case Matrix.Sparse sparse -> {
                Arrays.fill(scratch, 0);
                for (int k = sparse.starts()[row]; k < sparse.starts()[row + 1]; k++) {
                    scratch[sparse.indices()[k]] = sparse.values()[k];
                }
                yield scratch;
            }
        };
    }

    public double[][] copyEntries() {
        double[][] entries = new double[rows.length][columns.length];
        double[] scratch = new double[matrix.columns()];
        for (int i = 0; i < rows.length; i++) {
            double[] fullRow = getFullRow(i, scratch);
            double[] row = entries[i];
            for (int j = 0; j < row.length; j++) {
                row[j] = factor * fullRow[columns[j]];
            }
        }
        return entries;
    }

    /** Returns the float64 products, over a copy unless this is the whole matrix. A sparse matrix stays sparse. */
    public MatrixProducts createExactProducts(WorkerPool workers) {
        if (rows.length == matrix.rows() && columns.length == matrix.columns()) {
            return new ExactMatrixProducts(matrix, factor, workers);
        }
        return switch (matrix) {
            case Matrix.Sparse sparse -> new ExactMatrixProducts(extractSparse(sparse), factor, workers);
            case Matrix.Dense _ -> new ExactMatrixProducts(new Matrix.Dense(copyEntries()), 1, workers);
        };
    }

    /** A copy without the factor. Sparse stays sparse. */
    public Matrix toMatrix() {
        return switch (matrix) {
            case Matrix.Sparse sparse -> extractSparse(sparse);
            case Matrix.Dense _ -> new Matrix.Dense(new Submatrix(matrix, 1, rows, columns).copyEntries());
        };
    }

    private Matrix extractSparse(Matrix.Sparse sparse) {
        int[] newColumnOf = new int[sparse.columns()];
        Arrays.fill(newColumnOf, -1);
        for (int j = 0; j < columns.length; j++) {
            newColumnOf[columns[j]] = j;
        }
        int maxEntries = Arrays.stream(rows)
                .map(i -> sparse.starts()[i + 1] - sparse.starts()[i])
                .sum();
        int[] starts = new int[rows.length + 1];
        int[] indices = new int[maxEntries];
        double[] values = new double[maxEntries];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            for (int k = sparse.starts()[rows[i]]; k < sparse.starts()[rows[i] + 1]; k++) {
                indices[count] = newColumnOf[sparse.indices()[k]];
                values[count] = sparse.values()[k];
                count += indices[count] < 0 ? 0 : 1;
            }
            starts[i + 1] = count;
        }
        return new Matrix.Sparse(rows.length, columns.length, starts, indices, values);
    }
}
