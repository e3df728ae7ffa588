package io.saddlery.oracles.linear;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** A point of a matrix domain, transposed if necessary so that it has no more columns than rows. */
final class TallMatrix {
    /** The number of rows that stay in the cache while they are added to the Gram matrix. */
    private static final int GRAM_BLOCK = 32;

    final double[][] rows;
    final int columnCount;

    private final boolean transposed;
    private final int[] blockRows = new int[GRAM_BLOCK];
    private final double[] blockWeights = new double[GRAM_BLOCK];

    TallMatrix(int height, int columns) {
        transposed = height < columns;
        columnCount = Math.min(height, columns);
        rows = new double[Math.max(height, columns)][columnCount];
    }

    /** Copies the point, times a power of two that brings its entries near 1, and returns that power. */
    double loadNormalised(double[] point) {
        double normaliser = Vectors.computeNormaliser(Vectors.maxAbs(point));
        for (int i = 0; i < rows.length; i++) {
            if (transposed) {
                for (int j = 0; j < columnCount; j++) {
                    rows[i][j] = point[j * rows.length + i];
                }
            } else {
                System.arraycopy(point, i * columnCount, rows[i], 0, columnCount);
            }
            Vectors.scale(normaliser, rows[i]);
        }
        return normaliser;
    }

    void store(double[] point) {
        for (int i = 0; i < rows.length; i++) {
            if (transposed) {
                for (int j = 0; j < columnCount; j++) {
                    point[j * rows.length + i] = rows[i][j];
                }
            } else {
                System.arraycopy(rows[i], 0, point, i * columnCount, columnCount);
            }
        }
    }

    void clear() {
        for (double[] row : rows) {
            Arrays.fill(row, 0);
        }
    }

    /** Writes at least the lower triangle of sign · MᵀM. */
    void writeGram(double sign, double[][] gram) {
        for (double[] row : gram) {
            Arrays.fill(row, 0);
        }
        for (int first = 0; first < rows.length; first += GRAM_BLOCK) {
            int count = Math.min(GRAM_BLOCK, rows.length - first);
            for (int j = 0; j < columnCount; j++) {
                for (int k = 0; k < count; k++) {
                    blockRows[k] = first + k;
                    blockWeights[k] = sign * rows[first + k][j];
                }
                Vectors.addRows(blockWeights, rows, blockRows, count, gram[j], 0, Math.min(columnCount, j / 8 * 8 + 8));
            }
        }
    }

    /** Adds factor · u vᵀ. */
    void addOuter(double factor, double[] u, double[] v) {
        for (int i = 0; i < rows.length; i++) {
            Vectors.addScaled(factor * u[i], v, rows[i]);
        }
    }

    /** Replaces a square matrix by {@code factor} times its symmetric part, shifted by a multiple of I to trace 0. */
    void symmetrise(double factor) {
        double mean = 0;
        for (int i = 0; i < columnCount; i++) {
            mean += rows[i][i] / columnCount;
        }
        for (int i = 0; i < columnCount; i++) {
            for (int j = 0; j < i; j++) {
                rows[i][j] = 0.5 * factor * (rows[i][j] + rows[j][i]);
                rows[j][i] = rows[i][j];
            }
            rows[i][i] = factor * (rows[i][i] - mean);
        }
    }
}
