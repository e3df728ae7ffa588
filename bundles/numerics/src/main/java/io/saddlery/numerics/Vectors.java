package io.saddlery.numerics;

import io.saddlery.api.BadInput;
import java.util.Arrays;

/**
 * Vector and matrix arithmetic on arrays. Only methods that return an array allocate, and no result depends on the
 * state of the JIT compiler.
 */
public final class Vectors {
    /** The longest rows for which {@link #addShortRows} is faster than {@link #addRows}. */
    public static final int MAX_SHORT_WIDTH = 64;

    static final int MIN_KERNEL_LENGTH = 24;

    private Vectors() {}

    /** A new array of equal values. */
    public static double[] filled(int length, double value) {
        double[] values = new double[length];
        Arrays.fill(values, value);
        return values;
    }

    /**
     * Expands a parameter that is given as one value for all entries, or one value for each.
     *
     * @param entryName the plural noun for the entries in the error message, such as "coordinates"
     * @throws BadInput if {@code values} has neither 1 nor {@code length} entries
     */
    public static double[] broadcast(String parameter, double[] values, int length, String entryName) {
        if (values.length != 1 && values.length != length) {
            throw BadInput.at(
                    parameter,
                    "there are " + values.length + " values; give a single value, or one for each of the " + length
                            + " " + entryName);
        }
        return values.length == length ? values.clone() : filled(length, values[0]);
    }

    /** A new array with the concatenation of {@code parts}. */
    public static double[] concatenate(double[]... parts) {
        int length = 0;
        for (double[] part : parts) {
            length += part.length;
        }
        double[] joined = new double[length];
        int offset = 0;
        for (double[] part : parts) {
            System.arraycopy(part, 0, joined, offset, part.length);
            offset += part.length;
        }
        return joined;
    }

    public static double dot(double[] a, double[] b) {
        return dot(a, b, a.length);
    }

    public static double dot(double[] a, double[] b, int length) {
        return dot(a, b, 0, length);
    }

    public static double dot(double[] a, double[] b, int from, int to) {
        int tail = to - from < MIN_KERNEL_LENGTH ? from : to - (to - from) % 8;
        double sum = tail == from ? 0 : ArrayKernels.dot(a, b, from, tail);
        for (int i = tail; i < to; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /**
     * out += Σⱼ weights[j] · rows[rowIndices[j]] for j < count, on the columns [from, to); fastest for multiples of 8.
     */
    public static void addRows(
            double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int from, int to) {
        int j = 0;
        for (; j + 8 <= count; j += 8) {
            ArrayKernels.addEightRows(weights, rows, rowIndices, j, out, from, to);
        }
        if (j + 4 <= count) {
            ArrayKernels.addFourRowsScalar(weights, rows, rowIndices, j, out, from, to);
            j += 4;
        }
        for (; j < count; j++) {
            addScaled(weights[j], rows[rowIndices[j]], out, from, to);
        }
    }

    /**
     * As {@link #addRows} on the columns [0, width), for a width that is a multiple of 8. Up to {@link #MAX_SHORT_WIDTH}
     * it is faster, and for any number of rows.
     */
    public static void addShortRows(
            double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int width) {
        ArrayKernels.addShortRows(weights, rows, rowIndices, count, out, width);
    }

    /** y += factor · x. */
    public static void addScaled(double factor, double[] x, double[] y) {
        addScaled(factor, x, y, 0, x.length);
    }

    public static void addScaled(double factor, double[] x, double[] y, int length) {
        addScaled(factor, x, y, 0, length);
    }

    public static void addScaled(double factor, double[] x, double[] y, int from, int to) {
        for (int i = from; i < to; i++) {
            y[i] += factor * x[i];
        }
    }

    public static void scale(double factor, double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }

    public static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
    }

    public static double sum(double[] x) {
        return sum(x, x.length);
    }

    public static double sum(double[] x, int length) {
        return sum(x, 0, length);
    }

    public static double sum(double[] x, int from, int to) {
        double sum = 0;
        int i = from;
        for (; i + 4 <= to; i += 4) {
            sum += (x[i] + x[i + 1]) + (x[i + 2] + x[i + 3]);
        }
        for (; i < to; i++) {
            sum += x[i];
        }
        return sum;
    }

    /** The largest absolute value, or 0 for an empty array. NaN is ignored. */
    public static double maxAbs(double[] x) {
        double largest = 0;
        for (double value : x) {
            if (Math.abs(value) > largest) {
                largest = Math.abs(value);
            }
        }
        return largest;
    }

    /** The Euclidean norm, even where its square would overflow or underflow. */
    public static double norm(double[] x) {
        double square = dot(x, x);
        return square < 1e-280 || square > 1e280 ? computeScaledNorm(x) : Math.sqrt(square);
    }

    /** The power of two that brings {@code magnitude} into [1, 2), or as near as it can. Scaling by it is exact. */
    public static double computeNormaliser(double magnitude) {
        return Math.scalb(1.0, -Math.max(Double.MIN_EXPONENT, Math.getExponent(magnitude)));
    }

    private static double computeScaledNorm(double[] x) {
        double normaliser = computeNormaliser(maxAbs(x));
        double square = 0;
        for (double value : x) {
            square += (normaliser * value) * (normaliser * value);
        }
        return Math.sqrt(square) / normaliser;
    }

    /** The Euclidean distance, even where its square would overflow or underflow. */
    public static double distance(double[] a, double[] b) {
        double square = computeSquaredDistance(a, b, 1);
        if (square < 1e-280 || square > 1e280) {
            double normaliser = square < 1 ? 0x1p600 : 0x1p-600;
            return Math.sqrt(computeSquaredDistance(a, b, normaliser)) / normaliser;
        }
        return Math.sqrt(square);
    }

    private static double computeSquaredDistance(double[] a, double[] b, double factor) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            double difference = factor * (a[i] - b[i]);
            sum += difference * difference;
        }
        return sum;
    }

    /** The first index of the minimum. */
    public static int argMin(double[] x) {
        int best = 0;
        double minimum = x.length == 0 ? 0 : x[0];
        for (int i = 1; i < x.length; i++) {
            if (x[i] < minimum) {
                minimum = x[i];
                best = i;
            }
        }
        return best;
    }

    /** Whether two ranges have the same bits. For a few entries this is faster than {@link Arrays#equals}. */
    public static boolean areEqual(double[] a, int fromA, double[] b, int fromB, int length) {
        if (length > ArrayKernels.MAX_UNROLLED_LENGTH) {
            return Arrays.equals(a, fromA, fromA + length, b, fromB, fromB + length);
        }
        for (int i = 0; i < length; i++) {
            if (Double.doubleToRawLongBits(a[fromA + i]) != Double.doubleToRawLongBits(b[fromB + i])) {
                return false;
            }
        }
        return true;
    }

    public static boolean allFinite(double[] x) {
        for (double value : x) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }

    /** out = M x. */
    public static void multiply(double[][] matrix, double[] x, double[] out) {
        multiply(matrix, matrix.length, x, matrix.length == 0 ? 0 : matrix[0].length, out);
    }

    /** out = M x for the leading rows and columns of M. Short rows are processed four at a time. */
    public static void multiply(double[][] matrix, int rows, double[] x, int columns, double[] out) {
        if (columns > 0 && columns <= ArrayKernels.MAX_UNROLLED_LENGTH) {
            ArrayKernels.multiplyShortRows(matrix, rows, x, columns, out);
            return;
        }
        int i = 0;
        for (; columns < MIN_KERNEL_LENGTH && i + 4 <= rows; i += 4) {
            ArrayKernels.multiplyFourRows(matrix, i, x, columns, out);
        }
        for (; i < rows; i++) {
            out[i] = dot(matrix[i], x, columns);
        }
    }

    /** vᵀMv over the indices [from, to) of a symmetric matrix. */
    public static double computeQuadraticForm(double[][] matrix, double[] v, int from, int to) {
        double sum = 0;
        int i = from;
        if (to - from < MIN_KERNEL_LENGTH) {
            for (; i + 4 <= to; i += 4) {
                sum += ArrayKernels.sumFourRowForms(matrix, i, v, from, to);
            }
            for (; i < to; i++) {
                sum += v[i] * dot(matrix[i], v, from, to);
            }
        }
        for (; i < to; i++) {
            if (v[i] != 0) {
                sum += v[i] * (2 * dot(matrix[i], v, from, i) + matrix[i][i] * v[i]);
            }
        }
        return sum;
    }

    /** M += factor · uvᵀ on the leading rows and columns of M; fastest for multiples of 4. */
    public static void addOuter(double factor, double[] u, int rows, double[] v, int columns, double[][] matrix) {
        int i = 0;
        boolean shortRows = columns < MIN_KERNEL_LENGTH || (columns <= MAX_SHORT_WIDTH && columns % 4 == 0);
        for (; shortRows && i + 4 <= rows; i += 4) {
            ArrayKernels.addOuterToFourRows(factor, u, i, v, columns, matrix);
        }
        for (; i < rows; i++) {
            addScaled(factor * u[i], v, matrix[i], columns);
        }
    }

    /** out += factor · Mᵀx. */
    public static void addTransposed(double factor, double[][] matrix, double[] x, double[] out) {
        for (int i = 0; i < matrix.length; i++) {
            if (x[i] != 0) {
                addScaled(factor * x[i], matrix[i], out);
            }
        }
    }
}
