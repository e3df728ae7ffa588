package io.saddlery.numerics;

import java.util.Arrays;

/** Solves symmetric positive definite systems by the factorisation A = LLᵀ. It allocates only in its constructor. */
public final class Cholesky {
    private final double[][] lower;
    private int size;

    /** Allocates storage for matrices with up to {@code capacity} rows. */
    public Cholesky(int capacity) {
        lower = new double[capacity][];
        Arrays.setAll(lower, i -> new double[i + 1]);
    }

    public boolean factor(double[][] matrix) {
        return factor(matrix, matrix.length, 0);
    }

    /**
     * Factors the leading {@code rows} × {@code rows} block of {@code matrix} plus ridge · I. It reads only the lower
     * triangle, and does not modify it.
     *
     * @return false if that sum is not positive definite to working precision
     */
    public boolean factor(double[][] matrix, int rows, double ridge) {
        size = rows;
        for (int i = 0; i < rows; i++) {
            double[] row = lower[i];
            System.arraycopy(matrix[i], 0, row, 0, i);
            solveLower(lower, i, row);
            double diagonal = matrix[i][i] + ridge;
            double pivot = diagonal - Vectors.dot(row, row, i);
            if (!(pivot > 4 * Math.ulp(diagonal))) {
                return false;
            }
            row[i] = Math.sqrt(pivot);
        }
        return true;
    }

    /** Replaces the leading entries of b by A⁻¹b. */
    public void solve(double[] b) {
        solveLower(b);
        solveUpper(b);
    }

    /** Replaces the leading entries of b by L⁻¹b. */
    public void solveLower(double[] b) {
        solveLower(lower, size, b);
    }

    static void solveLower(double[][] lower, int rows, double[] b) {
        for (int i = 0; i < rows; i++) {
            b[i] = (b[i] - Vectors.dot(lower[i], b, i)) / lower[i][i];
        }
    }

    /** Replaces the leading entries of b by L⁻ᵀb. */
    public void solveUpper(double[] b) {
        solveUpper(lower, size, b);
    }

    static void solveUpper(double[][] lower, int rows, double[] b) {
        for (int i = rows - 1; i >= 0; i--) {
            b[i] /= lower[i][i];
            Vectors.addScaled(-b[i], lower[i], b, i);
        }
    }
}
