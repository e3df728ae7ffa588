package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The products of a multiple of a dense or sparse matrix, in float64. Rows and columns with weight 0 are skipped. */
public final class ExactMatrixProducts extends MatrixProducts {
    private static final int SPARSE_ENTRY_COST = 4;

    /** Below this mean row length, starting a loop for each row costs more than looking up each entry's row. */
    private static final int SHORT_ROW_LENGTH = 12;

    private final double[][] sums;
    private final int[] support;

    /** The row of each entry of a sparse matrix with short rows, and otherwise empty. */
    private int[] entryRows;

    private Matrix matrix;
    private double factor;
    private double[] y = {};
    private int supportSize;

    public ExactMatrixProducts(Matrix matrix, double factor, WorkerPool workers) {
        super(matrix.rows(), matrix.columns(), estimateCost(matrix), workers);
        this.matrix = matrix;
        this.factor = factor;
        sums = new double[partCount][columns];
        support = new int[matrix instanceof Matrix.Dense ? columns / 8 : 0];
        entryRows = matrix instanceof Matrix.Sparse sparse ? listEntryRows(sparse.starts(), rows) : new int[0];
    }

    private static int[] listEntryRows(int[] starts, int rowCount) {
        int[] entryRows = new int[starts[rowCount] / SHORT_ROW_LENGTH < rowCount ? starts[rowCount] : 0];
        for (int i = 0; i < rowCount && entryRows.length > 0; i++) {
            Arrays.fill(entryRows, starts[i], starts[i + 1], i);
        }
        return entryRows;
    }

    /** The cost of one pass over {@code matrix}, in units of one dense entry. */
    public static long estimateCost(Matrix matrix) {
        return switch (matrix) {
            case Matrix.Sparse sparse ->
                SPARSE_ENTRY_COST * ((long) sparse.starts()[sparse.rows()] + 2L * sparse.rows());
            case Matrix.Dense dense -> (long) dense.rows() * dense.columns();
        };
    }

    /** Replaces the matrix by another of the same shape. */
    public void setMatrix(Matrix other, double otherFactor) {
        if (entryRows.length > 0
                && !(other instanceof Matrix.Sparse next
                        && matrix instanceof Matrix.Sparse last
                        && Arrays.equals(next.starts(), last.starts()))) {
            entryRows = new int[0];
        }
        matrix = other;
        factor = otherFactor;
    }

    @Override
    void loadRightVector(double[] vector) {
        y = vector;
        int count = 0;
        for (int j = 0; j < Math.min(columns, vector.length) && count < support.length; j++) {
            if (vector[j] != 0) {
                support[count++] = j;
            }
        }
        supportSize = count;
    }

    @Override
    void resetPart(int part) {
        Arrays.fill(sums[part], 0);
    }

    @Override
    void multiplyRows(int part, int from, int to) {
        switch (matrix) {
            case Matrix.Sparse sparse
            when entryRows.length > 0 -> {
                Arrays.fill(products, from, to, 0);
                addEntries(sparse, from, to, sparse.indices(), y, entryRows, products);
                for (int i = from; i < to; i++) {
                    products[i] *= factor;
                }
            }
            case Matrix.Sparse sparse -> {
                for (int i = from; i < to; i++) {
                    products[i] = factor * dot(sparse, i);
                }
            }
            case Matrix.Dense(double[][] entries) -> {
                for (int i = from; i < to; i++) {
                    products[i] = factor * dot(entries[i]);
                }
            }
        }
    }

    private double dot(double[] row) {
        if (supportSize == support.length) {
            return Vectors.dot(row, y);
        }
        double sum = 0;
        for (int k = 0; k < supportSize; k++) {
            sum += row[support[k]] * y[support[k]];
        }
        return sum;
    }

    private double dot(Matrix.Sparse sparse, int row) {
        int[] indices = sparse.indices();
        double[] values = sparse.values();
        double sum = 0;
        for (int k = sparse.starts()[row], end = sparse.starts()[row + 1]; k < end; k++) {
            sum += values[k] * y[indices[k]];
        }
        return sum;
    }

    @Override
    void addRows(int part, int from, int to) {
        switch (matrix) {
            case Matrix.Sparse sparse
            when entryRows.length > 0 -> addEntries(sparse, from, to, entryRows, weights, sparse.indices(), sums[part]);
            case Matrix.Sparse sparse -> {
                for (int i = from; i < to; i++) {
                    if (weights[i] != 0) {
                        addSparseRow(weights[i], sparse, i, sums[part]);
                    }
                }
            }
            case Matrix.Dense(double[][] entries) -> {
                for (int i = from; i < to; i++) {
                    if (weights[i] != 0) {
                        Vectors.addScaled(weights[i], entries[i], sums[part]);
                    }
                }
            }
        }
    }

    /** out[outIndices[k]] += values[k] · in[inIndices[k]] for each entry k in the rows [from, to). */
    private static void addEntries(
            Matrix.Sparse sparse, int from, int to, int[] inIndices, double[] in, int[] outIndices, double[] out) {
        double[] values = sparse.values();
        for (int k = sparse.starts()[from], end = sparse.starts()[to]; k < end; k++) {
            out[outIndices[k]] += values[k] * in[inIndices[k]];
        }
    }

    private static void addSparseRow(double weight, Matrix.Sparse sparse, int row, double[] sum) {
        int[] indices = sparse.indices();
        double[] values = sparse.values();
        for (int k = sparse.starts()[row], end = sparse.starts()[row + 1]; k < end; k++) {
            sum[indices[k]] += weight * values[k];
        }
    }

    @Override
    void sumParts(double[] xa) {
        Arrays.fill(xa, 0);
        for (double[] sum : sums) {
            Vectors.addScaled(factor, sum, xa);
        }
    }
}
