package io.saddlery.games.control;

import io.saddlery.api.BadInput;
import io.saddlery.api.Param;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** The dynamics A_t = (1 + drift · sin(2π(t − 1)/period)) A, and the validation of the related matrices. */
record Plant(double[][] a, double drift, double period) {
    // The default system, which is unstable without control.
    static final String A = "[[0.956488, 0.0816012, -0.0005], [0.0741349, 0.94121, -0.000708383], [0, 0, 0.132655]]";
    static final String B = "[[-0.00550808], [-0.096], [0.867345]]";
    static final String C = "[[0.00951892], [0.0038373], [0.001]]";

    private static final int MAX_SIZE = 200;

    /** The parameters that make the dynamics change with the round. */
    record Oscillation(
            @Param(
                    value = "The amplitude of the oscillation of A, as a fraction of its given value.",
                    fallback = "0",
                    min = 0,
                    max = 1)
            double drift,

            @Param(value = "The period of that oscillation, in rounds.", fallback = "1000", min = 1)
            double period) {
        Plant createPlant(double[][] dynamics) {
            return new Plant(dynamics, drift, period);
        }
    }

    Plant {
        validateShape("A", a, a.length, a.length);
    }

    int stateCount() {
        return a.length;
    }

    double scaleAt(long round) {
        return 1 + drift * Math.sin(2 * Math.PI * (round - 1) / period);
    }

    double[][] dynamicsAt(long round) {
        return DenseMatrices.scale(scaleAt(round), a);
    }

    /** Validates a matrix that has a column for each input. */
    double[][] validateInputMatrix(String name, double[][] matrix) {
        return validateShape(name, matrix, stateCount(), matrix.length == 0 ? 1 : matrix[0].length);
    }

    /** Returns the optimal gain for these costs in round 1, which is stabilising. */
    double[] computeRegulatorGain(double[][] b, double[][] q, double[][] r) {
        return new Riccati(a, b, q, r)
                .findMinimum()
                .orElseThrow(() -> BadInput.at(
                        "B", "no policy can stabilise A through B; every unstable mode of A must be controllable"))
                .entries();
    }

    /** Validates a cost matrix, which is the identity if it is missing. */
    static double[][] validateCostMatrix(String name, Optional<double[][]> given, int size) {
        double[][] matrix = validateShape(name, given.orElseGet(() -> DenseMatrices.identity(size, 1)), size, size);
        if (!Arrays.deepEquals(matrix, DenseMatrices.transpose(matrix)) || !DenseMatrices.isPositiveDefinite(matrix)) {
            throw BadInput.at(
                    name,
                    name + " is not symmetric positive definite; give such a matrix, or omit it for the identity");
        }
        return matrix;
    }

    static double[][] validateShape(String name, double[][] matrix, int rows, int columns) {
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > MAX_SIZE) {
            throw BadInput.at(
                    name,
                    name + " must have between 1 and " + MAX_SIZE + " rows and columns, but would be " + rows + " x "
                            + columns);
        }
        if (matrix.length != rows
                || Stream.of(matrix).anyMatch(row -> row.length != columns || !Vectors.allFinite(row))) {
            throw BadInput.at(
                    name,
                    name + " must have " + rows + " rows of " + columns
                            + " finite numbers, but its rows have the lengths "
                            + Stream.of(matrix).map(row -> row.length).toList());
        }
        return matrix;
    }
}
