package io.saddlery.games.control;

import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.LuSolver;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Algebra on small dense matrices. Methods that take an {@code out} do not allocate. */
final class DenseMatrices {
    private DenseMatrices() {}

    static double[][] identity(int size, double diagonal) {
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            matrix[i][i] = diagonal;
        }
        return matrix;
    }

    /** out += factor · AB. */
    static void addProduct(double factor, double[][] a, double[][] b, double[][] out) {
        for (int i = 0; i < a.length; i++) {
            Vectors.addTransposed(factor, b, a[i], out[i]);
        }
    }

    static double[][] multiply(double[][] a, double[][] b, double[][] out) {
        for (double[] row : out) {
            Arrays.fill(row, 0);
        }
        addProduct(1, a, b, out);
        return out;
    }

    static double[][] multiply(double[][] a, double[][] b) {
        return multiply(a, b, new double[a.length][b[0].length]);
    }

    static double[][] transpose(double[][] matrix, double[][] out) {
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < out.length; j++) {
                out[j][i] = matrix[i][j];
            }
        }
        return out;
    }

    static double[][] transpose(double[][] matrix) {
        return transpose(matrix, new double[matrix[0].length][matrix.length]);
    }

    static double[][] scale(double factor, double[][] matrix, double[][] out) {
        for (int i = 0; i < matrix.length; i++) {
            Vectors.copy(matrix[i], out[i]);
            Vectors.scale(factor, out[i]);
        }
        return out;
    }

    static double[][] scale(double factor, double[][] matrix) {
        return scale(factor, matrix, new double[matrix.length][matrix[0].length]);
    }

    /** M + factor · BᵀWB. */
    static double[][] addCongruence(double[][] matrix, double factor, double[][] b, double[][] weight) {
        double[][] sum = scale(1, matrix);
        addProduct(factor, transpose(b), multiply(weight, b), sum);
        return sum;
    }

    /** Returns A⁻¹B, or empty if A is singular. */
    static Optional<double[][]> solve(double[][] a, double[][] b) {
        LuSolver factors = new LuSolver(a.length);
        if (!factors.factor(a)) {
            return Optional.empty();
        }
        double[][] columns = transpose(b);
        for (double[] column : columns) {
            factors.solve(column);
        }
        return Optional.of(transpose(columns));
    }

    static double frobeniusNorm(double[][] matrix) {
        double sumOfSquares = 0;
        for (double[] row : matrix) {
            sumOfSquares += Vectors.dot(row, row);
        }
        return Math.sqrt(sumOfSquares);
    }

    static double trace(double[][] matrix) {
        return IntStream.range(0, matrix.length).mapToDouble(i -> matrix[i][i]).sum();
    }

    static boolean isPositiveDefinite(double[][] matrix) {
        return new Cholesky(matrix.length).factor(matrix);
    }

    /** Creates a matrix from its entries in row-major order. */
    static double[][] reshape(double[] entries, int columns) {
        double[][] matrix = new double[entries.length / columns][];
        Arrays.setAll(matrix, i -> Arrays.copyOfRange(entries, i * columns, (i + 1) * columns));
        return matrix;
    }
}
