package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.RandomStream;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.Arrays;

/**
 * Diagonal scales R and C that give the rows and the columns of RAC similar norms. A first-order method converges far
 * faster in the variables x / R and y / C if the norms in A differ widely.
 *
 * @param matrix RAC
 */
record Equilibration(NormalisedMatrix matrix, double[] rows, double[] columns) {
    private static final int SAMPLE_SIZE = 32;
    private static final double MAX_NORM_RATIO = 10;

    /** Entries below {@code floor} in magnitude do not matter, which bounds the scales. */
    static Equilibration of(NormalisedMatrix payoffs, double floor) {
        double[] rows = Vectors.filled(payoffs.getRowCount(), 1);
        double[] columns = Vectors.filled(payoffs.getColumnCount(), 1);
        Matrix matrix = payoffs.getMatrix();
        if ((matrix instanceof Matrix.Dense(double[][] entries) && !isBadlyScaled(entries))
                || !MemoryCheck.canAllocate(1.5 * Double.BYTES * payoffs.estimatePassCost())) {
            return new Equilibration(payoffs, rows, columns);
        }
        // A sparse matrix has many equilibrations, and damped steps (Ruiz, 2001) find a balanced one.
        boolean damped = matrix instanceof Matrix.Sparse;
        for (int pass = 0; pass < (damped ? 6 : 2); pass++) {
            updateScales(payoffs, Math.max(floor * floor, 1e-60), damped, rows, columns);
        }
        Vectors.scale(rows.length / Vectors.sum(rows), rows);
        Vectors.scale(columns.length / Vectors.sum(columns), columns);
        return new Equilibration(payoffs.copyScaled(rows, columns), rows, columns);
    }

    /** Whether the scales of a typical pair of rows, or of columns, differ widely. */
    boolean isSpread() {
        return isSpread(rows) || isSpread(columns);
    }

    /** The geometric mean of widely spread numbers is far below their arithmetic mean, which is 1 here. */
    private static boolean isSpread(double[] scales) {
        long exponentSum = 0;
        for (double scale : scales) {
            exponentSum += Math.getExponent(scale);
        }
        return exponentSum < -1.2 * scales.length;
    }

    private static boolean isBadlyScaled(double[][] entries) {
        RandomStream random = new RandomStream(0);
        int[] columns = new int[SAMPLE_SIZE];
        for (int k = 0; k < SAMPLE_SIZE; k++) {
            columns[k] = random.nextInt(entries[0].length);
        }
        double[] rowNorms = new double[SAMPLE_SIZE];
        double[] columnNorms = new double[SAMPLE_SIZE];
        for (int i = 0; i < SAMPLE_SIZE; i++) {
            double[] row = entries[random.nextInt(entries.length)];
            for (int j = 0; j < SAMPLE_SIZE; j++) {
                rowNorms[i] += Math.abs(row[columns[j]]);
                columnNorms[j] += Math.abs(row[columns[j]]);
            }
        }
        return Vectors.maxAbs(rowNorms) > MAX_NORM_RATIO * rowNorms[Vectors.argMin(rowNorms)]
                || Vectors.maxAbs(columnNorms) > MAX_NORM_RATIO * columnNorms[Vectors.argMin(columnNorms)];
    }

    /** Rescales each row, and then each column, in one pass. */
    private static void updateScales(
            NormalisedMatrix payoffs, double floorSquare, boolean damped, double[] rows, double[] columns) {
        double[] columnSquares = new double[columns.length];
        double[] squares = new double[columns.length];
        double[] weights = new double[columns.length];
        Arrays.setAll(weights, j -> columns[j] * columns[j]);
        double rowFloor = floorSquare * Vectors.sum(weights);
        double factor = payoffs.getFactor();
        for (int i = 0; i < rows.length; i++) {
            switch (payoffs.getMatrix()) {
                case Matrix.Dense(double[][] entries) -> {
                    for (int j = 0; j < squares.length; j++) {
                        squares[j] = (factor * entries[i][j]) * (factor * entries[i][j]);
                    }
                    rows[i] = computeScale(rows[i], rowFloor + Vectors.dot(squares, weights), damped);
                    Vectors.addScaled(rows[i] * rows[i], squares, columnSquares);
                }
                case Matrix.Sparse(int _, int _, int[] starts, int[] indices, double[] values) -> {
                    double sum = rowFloor;
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        squares[indices[k]] = (factor * values[k]) * (factor * values[k]);
                        sum += squares[indices[k]] * weights[indices[k]];
                    }
                    rows[i] = computeScale(rows[i], sum, damped);
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        columnSquares[indices[k]] += rows[i] * rows[i] * squares[indices[k]];
                    }
                }
            }
        }
        double columnFloor = floorSquare * Vectors.dot(rows, rows);
        Arrays.setAll(columns, j -> computeScale(columns[j], columnFloor + columnSquares[j], damped));
    }

    private static double computeScale(double previous, double squaredNorm, boolean damped) {
        return damped ? Math.sqrt(previous / Math.sqrt(squaredNorm)) : 1 / Math.sqrt(squaredNorm);
    }
}
