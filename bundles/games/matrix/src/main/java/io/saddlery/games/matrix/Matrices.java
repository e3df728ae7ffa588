package io.saddlery.games.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;

/** Validates and adds dense and sparse matrices. */
final class Matrices {
    private Matrices() {}

    /** Rejects entries that are not a finite matrix of the given shape. */
    static void validateEntries(String parameter, double[][] entries, int rows, int columns) {
        if (entries.length != rows) {
            throw BadInput.at(parameter, "the matrix must have " + rows + " rows, but has " + entries.length);
        }
        for (int i = 0; i < rows; i++) {
            if (entries[i].length != columns) {
                throw BadInput.at(
                        parameter,
                        "row " + (i + 1) + " must have " + columns + " payoffs, but has " + entries[i].length);
            }
            for (int j = 0; j < columns; j++) {
                if (!Double.isFinite(entries[i][j])) {
                    throw BadInput.at(
                            parameter,
                            "the payoff in row " + (i + 1) + ", column " + (j + 1) + " must be finite, but is "
                                    + entries[i][j]);
                }
            }
        }
    }

    static void addRow(double weight, Matrix matrix, int row, double[] sum) {
        switch (matrix) {
            case Matrix.Dense dense -> Vectors.addScaled(weight, dense.entries()[row], sum);
            case Matrix.Sparse sparse -> {
                for (int position = sparse.starts()[row]; position < sparse.starts()[row + 1]; position++) {
                    sum[sparse.indices()[position]] += weight * sparse.values()[position];
                }
            }
        }
    }

    /** The weighted sum, which is sparse if every term is. */
    static Matrix computeWeightedSum(List<Matrix> matrices, double[] weights) {
        if (matrices.stream().allMatch(Matrix.Sparse.class::isInstance)) {
            return computeSparseSum(
                    matrices.stream().map(Matrix.Sparse.class::cast).toList(), weights);
        }
        double[][] sum =
                new double[matrices.getFirst().rows()][matrices.getFirst().columns()];
        for (int i = 0; i < sum.length; i++) {
            for (int k = 0; k < weights.length; k++) {
                addRow(weights[k], matrices.get(k), i, sum[i]);
            }
        }
        return new Matrix.Dense(sum);
    }

    private static Matrix computeSparseSum(List<Matrix.Sparse> matrices, double[] weights) {
        int[] starts = new int[matrices.getFirst().rows() + 1];
        int[] indices = new int
                [matrices.stream().mapToInt(matrix -> matrix.indices().length).sum()];
        double[] values = new double[indices.length];
        double[] row = new double[matrices.getFirst().columns()];
        int size = 0;
        for (int i = 0; i + 1 < starts.length; i++) {
            int end = size;
            for (int k = 0; k < weights.length; k++) {
                Matrix.Sparse term = matrices.get(k);
                int length = term.starts()[i + 1] - term.starts()[i];
                System.arraycopy(term.indices(), term.starts()[i], indices, end, length);
                end += length;
                addRow(weights[k], term, i, row);
            }
            Arrays.sort(indices, size, end);
            for (int position = size; position < end; position++) {
                int j = indices[position];
                if (row[j] != 0) {
                    indices[size] = j;
                    values[size++] = row[j];
                    row[j] = 0;
                }
            }
            starts[i + 1] = size;
        }
        return new Matrix.Sparse(
                starts.length - 1, row.length, starts, Arrays.copyOf(indices, size), Arrays.copyOf(values, size));
    }
}
