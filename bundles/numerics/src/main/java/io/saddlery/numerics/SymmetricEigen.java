package io.saddlery.numerics;

import io.saddlery.api.RunFailure;
import java.util.Arrays;

/**
 * Computes the eigenvalues and eigenvectors of a symmetric matrix, by Householder reflections and implicit QR steps
 * with Wilkinson's shift (Golub and Van Loan, section 8.3). An instance allocates only in its constructor.
 */
public final class SymmetricEigen {
    private static final int MAX_SWEEPS_PER_EIGENVALUE = 300;

    private final double[][] work;
    private final double[][] vectors;
    private final double[] values;
    private final double[] offDiagonal;
    private final double[] image;
    private int size;
    private boolean withVectors;

    /** Allocates storage for matrices with up to {@code capacity} rows. */
    public SymmetricEigen(int capacity) {
        work = new double[capacity][capacity];
        vectors = new double[capacity][capacity];
        values = new double[capacity];
        offDiagonal = new double[capacity];
        image = new double[capacity];
    }

    /** Returns the eigenvalues in a new array, in ascending order. */
    public static double[] computeEigenvalues(double[][] matrix) {
        SymmetricEigen eigen = new SymmetricEigen(matrix.length);
        eigen.decompose(matrix, matrix.length, false);
        return eigen.values;
    }

    /** Returns the largest singular value of a matrix of any shape. It allocates, and takes cubic time. */
    public static double computeSpectralNorm(double[][] matrix) {
        int columns = matrix.length == 0 ? 0 : matrix[0].length;
        if (columns == 0) {
            return 0;
        }
        double normaliser = Vectors.computeNormaliser(
                Arrays.stream(matrix).mapToDouble(Vectors::maxAbs).max().orElseThrow());
        double[][] scaled = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        for (double[] row : scaled) {
            Vectors.scale(normaliser, row);
        }
        boolean wide = matrix.length <= columns;
        int order = Math.min(matrix.length, columns);
        double[][] gram = new double[order][order];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < order; j++) {
                if (!wide) {
                    Vectors.addScaled(scaled[i][j], scaled[i], gram[j], j + 1);
                } else if (j <= i) {
                    gram[i][j] = Vectors.dot(scaled[i], scaled[j]);
                }
            }
        }
        return Math.sqrt(computeEigenvalues(gram)[order - 1]) / normaliser;
    }

    public void decompose(double[][] matrix) {
        decompose(matrix, matrix.length, true);
    }

    /**
     * Decomposes the leading {@code rows} × {@code rows} block. It reads only the lower triangle, and does not modify
     * it.
     */
    public void decompose(double[][] matrix, int rows, boolean computeVectors) {
        size = rows;
        withVectors = computeVectors;
        double normaliser = loadNormalised(matrix);
        for (int k = size - 1; k >= 0; k--) {
            values[k] = work[k][k];
            reduceRow(k);
        }
        if (withVectors) {
            accumulateReflections();
        }
        diagonalise();
        sortEigenpairs();
        Vectors.scale(1 / normaliser, values);
    }

    /** The eigenvalue at {@code index} in ascending order. */
    public double getEigenvalue(int index) {
        return values[index];
    }

    /** The unit eigenvector at {@code index}, padded with zeros to the capacity; valid until the next decomposition. */
    public double[] getEigenvector(int index) {
        return vectors[index];
    }

    /** Copies the matrix, scaled by a power of two so that no square overflows, and returns that power. */
    private double loadNormalised(double[][] matrix) {
        double largest = Double.MIN_NORMAL;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                largest = Math.max(largest, Math.abs(matrix[i][j]));
            }
        }
        double normaliser = Vectors.computeNormaliser(largest);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                work[i][j] = normaliser * matrix[i][j];
            }
        }
        return normaliser;
    }

    /** Zeroes row k left of its subdiagonal entry by the reflection I − uuᵀ, and stores u in that row. */
    private void reduceRow(int k) {
        double[] u = work[k];
        double norm = Math.sqrt(Vectors.dot(u, u, k));
        if (norm < 1e-100) {
            offDiagonal[k] = 0;
            Arrays.fill(u, 0, k, 0);
            return;
        }
        offDiagonal[k] = -Math.copySign(norm, u[k - 1]);
        u[k - 1] -= offDiagonal[k];
        Vectors.scale(1 / Math.sqrt(norm * Math.abs(u[k - 1])), u);
        for (int i = 0; i < k; i++) {
            image[i] = Vectors.dot(work[i], u, i + 1);
            Vectors.addScaled(u[i], work[i], image, i);
        }
        Vectors.addScaled(-0.5 * Vectors.dot(u, image, k), u, image, k);
        for (int i = 0; i < k; i++) {
            Vectors.addScaled(-u[i], image, work[i], i + 1);
            Vectors.addScaled(-image[i], u, work[i], i + 1);
        }
    }

    private void accumulateReflections() {
        for (int i = 0; i < size; i++) {
            double[] row = vectors[i];
            Arrays.fill(row, 0);
            row[i] = 1;
            for (int k = i + 1; k < size; k++) {
                Vectors.addScaled(-Vectors.dot(row, work[k], k), work[k], row, k);
            }
        }
    }

    private void diagonalise() {
        int last = size - 1;
        int sweeps = 0;
        while (last > 0) {
            // Entries are scaled to about 1. A shift cannot resolve an off-diagonal entry below one ulp between
            // equal eigenvalues, so the tolerance is raised to that level if the sweeps stall.
            double tolerance = sweeps < 6 ? 1e-17 : 0x1p-52;
            int first = last;
            while (first > 0 && Math.abs(offDiagonal[first]) > tolerance * (1 + Math.abs(values[first]))) {
                first--;
            }
            if (first == last) {
                last--;
                sweeps = 0;
            } else if (sweeps++ < MAX_SWEEPS_PER_EIGENVALUE) {
                applyQrStep(first, last);
            } else {
                throw new RunFailure("the eigenvalues of a matrix of order " + size + " did not converge in "
                        + MAX_SWEEPS_PER_EIGENVALUE + " QR sweeps");
            }
        }
    }

    /** One shifted QR step, which chases a bulge down the block; offDiagonal[k] joins rows k − 1 and k. */
    private void applyQrStep(int first, int last) {
        double halfGap = (values[last - 1] - values[last]) / 2;
        double square = offDiagonal[last] * offDiagonal[last];
        double shift =
                values[last] - square / (halfGap + Math.copySign(Math.sqrt(halfGap * halfGap + square), halfGap));
        double lead = values[first] - shift;
        double bulge = offDiagonal[first + 1];
        for (int k = first; k < last; k++) {
            double length = Math.sqrt(lead * lead + bulge * bulge);
            double cos = length == 0 ? 1 : lead / length;
            double sin = length == 0 ? 0 : bulge / length;
            if (k > first) {
                offDiagonal[k] = length;
            }
            double mixed = sin * (values[k + 1] - values[k]) + 2 * cos * offDiagonal[k + 1];
            values[k] += sin * mixed;
            values[k + 1] -= sin * mixed;
            offDiagonal[k + 1] = cos * mixed - offDiagonal[k + 1];
            lead = offDiagonal[k + 1];
            if (k + 1 < last) {
                bulge = sin * offDiagonal[k + 2];
                offDiagonal[k + 2] *= cos;
            }
            if (withVectors) {
                applyRotation(vectors[k], vectors[k + 1], cos, sin, size);
            }
        }
    }

    private static void applyRotation(double[] a, double[] b, double cos, double sin, int length) {
        for (int i = 0; i < length; i++) {
            double first = a[i];
            double second = b[i];
            a[i] = cos * first + sin * second;
            b[i] = cos * second - sin * first;
        }
    }

    private void sortEigenpairs() {
        for (int i = 1; i < size; i++) {
            double value = values[i];
            double[] vector = vectors[i];
            int j = i;
            for (; j > 0 && values[j - 1] > value; j--) {
                values[j] = values[j - 1];
                vectors[j] = vectors[j - 1];
            }
            values[j] = value;
            vectors[j] = vector;
        }
    }
}
