package io.saddlery.numerics;

/** Solves square systems by LU factorisation with partial pivoting. It allocates only in its constructor. */
public final class LuSolver {
    private final double[][] factors;
    private final int[] pivotRows;
    private int size;

    /** Allocates storage for matrices with up to {@code capacity} rows. */
    public LuSolver(int capacity) {
        factors = new double[capacity][capacity];
        pivotRows = new int[capacity];
    }

    public boolean factor(double[][] matrix) {
        return factor(matrix, matrix.length);
    }

    /**
     * Factors the leading {@code rows} × {@code rows} block of {@code matrix}, which it does not modify.
     *
     * @return false if a pivot is 0 or not finite. A matrix that is singular up to rounding may return true, so
     *     check the residual where that can happen.
     */
    public boolean factor(double[][] matrix, int rows) {
        size = rows;
        for (int i = 0; i < rows; i++) {
            System.arraycopy(matrix[i], 0, factors[i], 0, rows);
        }
        for (int k = 0; k < rows; k++) {
            double[] pivotRow = swapInPivotRow(k);
            if (pivotRow[k] == 0 || !Double.isFinite(pivotRow[k])) {
                return false;
            }
            for (int i = k + 1; i < rows; i++) {
                double[] row = factors[i];
                if (row[k] != 0) {
                    row[k] /= pivotRow[k];
                    Vectors.addScaled(-row[k], pivotRow, row, k + 1, rows);
                }
            }
        }
        return true;
    }

    private double[] swapInPivotRow(int column) {
        int best = column;
        for (int i = column + 1; i < size; i++) {
            if (Math.abs(factors[i][column]) > Math.abs(factors[best][column])) {
                best = i;
            }
        }
        pivotRows[column] = best;
        double[] row = factors[best];
        factors[best] = factors[column];
        factors[column] = row;
        return row;
    }

    /** Replaces the leading entries of b by A⁻¹b. */
    public void solve(double[] b) {
        for (int i = 0; i < size; i++) {
            double value = b[pivotRows[i]];
            b[pivotRows[i]] = b[i];
            b[i] = value - Vectors.dot(factors[i], b, i);
        }
        for (int i = size - 1; i >= 0; i--) {
            b[i] = (b[i] - Vectors.dot(factors[i], b, i + 1, size)) / factors[i][i];
        }
    }
}
