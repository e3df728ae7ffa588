package io.saddlery.games.quadratic;

import io.saddlery.api.RandomStream;

/** Generates random matrices with a chosen spectrum, so that their constants are known without a decomposition. */
final class RandomMatrices {
    private final RandomStream random;

    RandomMatrices(RandomStream random) {
        this.random = random;
    }

    /** A symmetric matrix whose eigenvalues ascend geometrically from the minimum to the maximum. */
    double[][] createSymmetric(int size, double minEigenvalue, double maxEigenvalue) {
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size && minEigenvalue > 0; i++) {
            matrix[i][i] = minEigenvalue * Math.pow(maxEigenvalue / minEigenvalue, i / Math.max(1.0, size - 1));
        }
        return Coefficients.symmetrise(rotateBothSides(matrix));
    }

    /** A matrix with M = −Mᵀ and this spectral norm. */
    double[][] createSkewSymmetric(int size, double norm) {
        double[][] matrix = new double[size][size];
        for (int i = 0; i + 1 < size; i += 2) {
            matrix[i][i + 1] = sampleSingularValue(i, norm);
            matrix[i + 1][i] = -matrix[i][i + 1];
        }
        return rotateBothSides(matrix);
    }

    /** A matrix of full rank with this spectral norm. */
    double[][] createRectangular(int rows, int columns, double norm) {
        double[][] matrix = new double[columns][rows];
        for (int i = 0; i < Math.min(rows, columns); i++) {
            matrix[i][i] = sampleSingularValue(i, norm);
        }
        return rotateRows(transpose(rotateRows(matrix, random.nextLong())), random.nextLong());
    }

    private double sampleSingularValue(int index, double norm) {
        return index == 0 ? norm : norm * random.nextDouble(0.25, 1);
    }

    private double[][] rotateBothSides(double[][] matrix) {
        long seed = random.nextLong();
        return rotateRows(transpose(rotateRows(transpose(matrix), seed)), seed);
    }

    /** About 2 n log n Givens rotations of random pairs of rows mix all rows, at less cost than a QR factorisation. */
    private static double[][] rotateRows(double[][] matrix, long seed) {
        RandomStream rotations = new RandomStream(seed);
        int rows = matrix.length;
        int count = rows == 1 ? 0 : 2 * rows * (32 - Integer.numberOfLeadingZeros(rows));
        for (int rotation = 0; rotation < count; rotation++) {
            double[] firstRow = matrix[rotation % rows];
            double[] secondRow = matrix[(rotation + 1 + rotations.nextInt(rows - 1)) % rows];
            double angle = rotations.nextDouble(2 * Math.PI);
            double cos = Math.cos(angle);
            double sin = Math.sin(angle);
            for (int j = 0; j < firstRow.length; j++) {
                double first = firstRow[j];
                firstRow[j] = cos * first + sin * secondRow[j];
                secondRow[j] = cos * secondRow[j] - sin * first;
            }
        }
        return matrix;
    }

    private static double[][] transpose(double[][] matrix) {
        double[][] transposed = new double[matrix[0].length][matrix.length];
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < transposed.length; j++) {
                transposed[j][i] = matrix[i][j];
            }
        }
        return transposed;
    }
}
