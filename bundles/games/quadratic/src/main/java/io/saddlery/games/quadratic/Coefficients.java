package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.Vectors;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Validates the matrices and vectors of a phase. A missing one is 0. */
final class Coefficients {
    /** The relative error that is attributed to rounding. */
    private static final double ROUNDING = 8 * Math.ulp(1.0);

    private Coefficients() {}

    /** The dimension of one player's domain, with the player's name for messages. */
    record PlayerDimension(String seat, int size) {}

    static double[] validateVector(String name, Optional<double[]> given, PlayerDimension side) {
        double[] vector = given.orElseGet(() -> new double[side.size()]);
        requireLength(name, name, vector.length, "entries", side);
        requireFinite(name, vector);
        return vector;
    }

    static double[][] validateMatrix(
            String name, Optional<double[][]> given, PlayerDimension rows, PlayerDimension columns) {
        double[][] matrix = given.orElseGet(() -> new double[rows.size()][columns.size()]);
        requireLength(name, name, matrix.length, "rows", rows);
        for (int i = 0; i < matrix.length; i++) {
            requireLength(name, "row " + (i + 1) + " of " + name, matrix[i].length, "entries", columns);
            requireFinite(name, matrix[i]);
        }
        return matrix;
    }

    private static void requireLength(String name, String what, int length, String parts, PlayerDimension side) {
        if (length != side.size()) {
            throw BadInput.at(
                    name,
                    side.seat() + " has dimension " + side.size() + ", but the number of " + parts + " in " + what
                            + " is " + length + "; it must be " + side.size());
        }
    }

    private static void requireFinite(String name, double[] values) {
        if (!Vectors.allFinite(values)) {
            throw BadInput.at(name, name + " has an entry that is not finite; every entry must be a finite number");
        }
    }

    /** Returns (M + Mᵀ)/2, which has the same quadratic form. */
    static double[][] symmetrise(double[][] matrix) {
        double[][] symmetric = new double[matrix.length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < matrix.length; j++) {
                symmetric[i][j] = matrix[i][j] / 2 + matrix[j][i] / 2;
            }
        }
        return symmetric;
    }

    /**
     * Returns a lower bound on the minimum eigenvalue of a matrix's symmetric part, which is never negative.
     *
     * @throws BadInput if that part is not positive semidefinite; the message includes {@code consequence}
     */
    static double boundMinEigenvalue(String name, double[][] matrix, String consequence) {
        double eigenvalue = SymmetricEigen.computeEigenvalues(symmetrise(matrix))[0];
        double norm = Stream.of(matrix).mapToDouble(Vectors::norm).reduce(0, Math::hypot);
        if (!isPositiveSemidefinite(matrix)) {
            throw BadInput.at(
                    name,
                    String.format(
                            Locale.ROOT,
                            "%s is not positive semidefinite (it is indefinite or negative, with the eigenvalue %.3g),"
                                    + " so %s; add at least %.3g to its diagonal",
                            name,
                            eigenvalue,
                            consequence,
                            Math.max(-1.005 * eigenvalue, ROUNDING * norm)));
        }
        return subtractRoundingError(eigenvalue, norm);
    }

    /**
     * Allows each entry a few units of rounding error of its own. A tolerance relative to the norm would accept a
     * negative eigenvalue that is small beside the others, and that a large domain makes significant.
     */
    private static boolean isPositiveSemidefinite(double[][] matrix) {
        double[][] shifted = symmetrise(matrix);
        for (int i = 0; i < matrix.length; i++) {
            double rowSum = 0;
            for (int j = 0; j < matrix.length; j++) {
                rowSum += Math.abs(matrix[i][j]) / 2 + Math.abs(matrix[j][i]) / 2;
            }
            shifted[i][i] += rowSum == 0 ? 1 : ROUNDING * rowSum;
        }
        return new Cholesky(matrix.length).factor(shifted);
    }

    /** Lowers an eigenvalue of a matrix with this norm by its rounding error, unless that error is negligible. */
    static double subtractRoundingError(double eigenvalue, double norm) {
        double error = ROUNDING * norm;
        return error <= 1e-10 * eigenvalue ? eigenvalue : Math.max(0, eigenvalue - error);
    }

    /** Returns [P A; −Aᵀ Q]. */
    static double[][] assembleOperator(double[][] p, double[][] coupling, double[][] q) {
        int n = p.length;
        double[][] matrix = new double[n + q.length][n + q.length];
        for (int i = 0; i < n; i++) {
            System.arraycopy(p[i], 0, matrix[i], 0, n);
            for (int j = 0; j < q.length; j++) {
                matrix[i][n + j] = coupling[i][j];
                matrix[n + j][i] = -coupling[i][j];
            }
        }
        for (int j = 0; j < q.length; j++) {
            System.arraycopy(q[j], 0, matrix[n + j], n, q.length);
        }
        return matrix;
    }
}
