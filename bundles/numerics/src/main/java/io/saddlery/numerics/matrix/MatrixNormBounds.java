package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.numerics.Vectors;

/** Upper bounds on the constants of the game xᵀAy over two simplices. */
public final class MatrixNormBounds {
    private final double unit;
    private final double[] rowSquares;
    private final double[] columnSquares;
    private final double[] rowSums;
    private final double[] columnSums;

    private interface Visitor {
        void visit(int row, int column, double entry);
    }

    private MatrixNormBounds(Matrix matrix) {
        double[] largest = {Double.MIN_NORMAL};
        forEachEntry(matrix, (_, _, entry) -> largest[0] = Math.max(largest[0], Math.abs(entry)));
        unit = largest[0];
        rowSquares = new double[matrix.rows()];
        rowSums = new double[matrix.rows()];
        columnSquares = new double[matrix.columns()];
        columnSums = new double[matrix.columns()];
        forEachEntry(matrix, (i, j, entry) -> {
            double magnitude = Math.abs(entry) / unit;
            rowSums[i] += magnitude;
            columnSums[j] += magnitude;
            rowSquares[i] += magnitude * magnitude;
            columnSquares[j] += magnitude * magnitude;
        });
    }

    /** The maximum norm of the game's operator, attained at the row and the column of largest norm. */
    public static double computeGradientBound(Matrix matrix) {
        MatrixNormBounds norms = new MatrixNormBounds(matrix);
        return norms.unit * Math.sqrt(Vectors.maxAbs(norms.rowSquares) + Vectors.maxAbs(norms.columnSquares));
    }

    /** An upper bound on the spectral norm: the smaller of the Frobenius norm and Schur's bound √(‖A‖₁‖A‖∞). */
    public static double computeSpectralBound(Matrix matrix) {
        MatrixNormBounds norms = new MatrixNormBounds(matrix);
        double schur = Vectors.maxAbs(norms.rowSums) * Vectors.maxAbs(norms.columnSums);
        return norms.unit * Math.sqrt(Math.min(schur, Vectors.sum(norms.rowSquares)));
    }

    private static void forEachEntry(Matrix matrix, Visitor visitor) {
        for (int i = 0; i < matrix.rows(); i++) {
            switch (matrix) {
                case Matrix.Sparse sparse -> {
                    for (int k = sparse.starts()[i]; k < sparse.starts()[i + 1]; k++) {
                        visitor.visit(i, sparse.indices()[k], sparse.values()[k]);
                    }
                }
                case Matrix.Dense(double[][] entries) -> {
                    for (int j = 0; j < entries[i].length; j++) {
                        visitor.visit(i, j, entries[i][j]);
                    }
                }
            }
        }
    }
}
