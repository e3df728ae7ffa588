package io.saddlery.numerics;

import io.saddlery.numerics.jit.KernelSelector;
import java.util.Optional;

/** The inner loops of {@link Vectors}. The long ones switch to {@link VectorArrayKernels} once those are compiled. */
final class ArrayKernels {
    /** Compiling the vector code takes as long as the scalar code needs for about a billion entries. */
    private static final KernelSelector SELECTOR = new KernelSelector(400_000_000, 1, ArrayKernels::createBenchmark);

    static final int MAX_UNROLLED_LENGTH = 8;

    private ArrayKernels() {}

    /** The inner product over a range whose length is a multiple of 8. */
    static double dot(double[] a, double[] b, int from, int to) {
        if (SELECTOR.isVectorSelected()) {
            return VectorArrayKernels.dot(a, b, from, to);
        }
        SELECTOR.addWork(to - from);
        return dotScalar(a, b, from, to);
    }

    static double dotScalar(double[] a, double[] b, int from, int to) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        for (int i = from; i < to; i += 8) {
            s0 += a[i] * b[i] + a[i + 4] * b[i + 4];
            s1 += a[i + 1] * b[i + 1] + a[i + 5] * b[i + 5];
            s2 += a[i + 2] * b[i + 2] + a[i + 6] * b[i + 6];
            s3 += a[i + 3] * b[i + 3] + a[i + 7] * b[i + 7];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Adds weights[k] · rows[rowIndices[k]] to {@code out} for the eight indices k in [j, j + 8). */
    static void addEightRows(
            double[] weights, double[][] rows, int[] rowIndices, int j, double[] out, int from, int to) {
        int vectorEnd = from;
        if (SELECTOR.isVectorSelected()) {
            vectorEnd = VectorArrayKernels.addEightRows(weights, rows, rowIndices, j, out, from, to);
        } else {
            SELECTOR.addWork(8L * (to - from));
        }
        if (vectorEnd < to) {
            addFourRowsScalar(weights, rows, rowIndices, j, out, vectorEnd, to);
            addFourRowsScalar(weights, rows, rowIndices, j + 4, out, vectorEnd, to);
        }
    }

    /** Adds the rows in order, for a width that is a multiple of 8. */
    static void addShortRows(double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int width) {
        if (SELECTOR.isVectorSelected()) {
            VectorArrayKernels.addShortRows(weights, rows, rowIndices, count, out, width);
        } else {
            SELECTOR.addWork((long) count * width);
            addShortRowsScalar(weights, rows, rowIndices, count, out, width);
        }
    }

    static void addShortRowsScalar(
            double[] weights, double[][] rows, int[] rowIndices, int count, double[] out, int width) {
        for (int i = 0; i < width; i += 4) {
            double a = out[i];
            double b = out[i + 1];
            double c = out[i + 2];
            double d = out[i + 3];
            for (int j = 0; j < count; j++) {
                double[] row = rows[rowIndices[j]];
                a += row[i] * weights[j];
                b += row[i + 1] * weights[j];
                c += row[i + 2] * weights[j];
                d += row[i + 3] * weights[j];
            }
            out[i] = a;
            out[i + 1] = b;
            out[i + 2] = c;
            out[i + 3] = d;
        }
    }

    static void addFourRowsScalar(
            double[] weights, double[][] rows, int[] rowIndices, int j, double[] out, int from, int to) {
        double[] a = rows[rowIndices[j]];
        double[] b = rows[rowIndices[j + 1]];
        double[] c = rows[rowIndices[j + 2]];
        double[] d = rows[rowIndices[j + 3]];
        double wa = weights[j];
        double wb = weights[j + 1];
        double wc = weights[j + 2];
        double wd = weights[j + 3];
        for (int i = from; i < to; i++) {
            out[i] += (a[i] * wa + b[i] * wb) + (c[i] * wc + d[i] * wd);
        }
    }

    /** For 1 to 8 columns, where entering an inner loop would cost more than its arithmetic. */
    static void multiplyShortRows(double[][] matrix, int rows, double[] x, int length, double[] out) {
        for (int i = 0; i < rows; i++) {
            double[] row = matrix[i];
            double sum = 0.0 + row[0] * x[0];
            if (length > 1) {
                sum += row[1] * x[1];
            }
            if (length > 2) {
                sum += row[2] * x[2];
            }
            if (length > 3) {
                sum += row[3] * x[3];
            }
            if (length > 4) {
                sum += row[4] * x[4];
            }
            if (length > 5) {
                sum += row[5] * x[5];
            }
            if (length > 6) {
                sum += row[6] * x[6];
            }
            if (length > 7) {
                sum += row[7] * x[7];
            }
            out[i] = sum;
        }
    }

    static void multiplyFourRows(double[][] matrix, int first, double[] x, int length, double[] out) {
        double[] a = matrix[first];
        double[] b = matrix[first + 1];
        double[] c = matrix[first + 2];
        double[] d = matrix[first + 3];
        double sa = 0;
        double sb = 0;
        double sc = 0;
        double sd = 0;
        for (int i = 0; i < length; i++) {
            sa += a[i] * x[i];
            sb += b[i] * x[i];
            sc += c[i] * x[i];
            sd += d[i] * x[i];
        }
        out[first] = sa;
        out[first + 1] = sb;
        out[first + 2] = sc;
        out[first + 3] = sd;
    }

    /** Σ v[i] · ⟨matrix[i], v⟩ for the four rows from {@code first}, over the columns [from, to). */
    static double sumFourRowForms(double[][] matrix, int first, double[] v, int from, int to) {
        double[] a = matrix[first];
        double[] b = matrix[first + 1];
        double[] c = matrix[first + 2];
        double[] d = matrix[first + 3];
        double wa = v[first];
        double wb = v[first + 1];
        double wc = v[first + 2];
        double wd = v[first + 3];
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += v[i] * ((wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]));
        }
        return sum;
    }

    static void addOuterToFourRows(double factor, double[] u, int first, double[] v, int length, double[][] matrix) {
        if (length % 4 == 0 && SELECTOR.isVectorSelected()) {
            VectorArrayKernels.addOuterToFourRows(factor, u, first, v, length, matrix);
        } else {
            SELECTOR.addWork(4L * length);
            addOuterToFourRowsScalar(factor, u, first, v, length, matrix);
        }
    }

    static void addOuterToFourRowsScalar(
            double factor, double[] u, int first, double[] v, int length, double[][] matrix) {
        double[] a = matrix[first];
        double[] b = matrix[first + 1];
        double[] c = matrix[first + 2];
        double[] d = matrix[first + 3];
        double wa = factor * u[first];
        double wb = factor * u[first + 1];
        double wc = factor * u[first + 2];
        double wd = factor * u[first + 3];
        for (int i = 0; i < length; i++) {
            double value = v[i];
            a[i] += wa * value;
            b[i] += wb * value;
            c[i] += wc * value;
            d[i] += wd * value;
        }
    }

    private static Optional<KernelSelector.Benchmark> createBenchmark() {
        if (!Simd.isAvailable() || VectorArrayKernels.getLaneCount() < 4) {
            return Optional.empty();
        }
        double[][] rows = new double[5][256];
        int[] rowIndices = {0, 1, 2, 3, 0, 1, 2, 3};
        double[] out = rows[4];
        return Optional.of(vector -> {
            for (int length = 16; length <= out.length; length += 80) {
                if (vector) {
                    out[0] = VectorArrayKernels.dot(rows[0], rows[1], 0, length);
                    VectorArrayKernels.addEightRows(rows[0], rows, rowIndices, 0, out, 0, length);
                    VectorArrayKernels.addShortRows(rows[0], rows, rowIndices, 8, out, 24);
                    VectorArrayKernels.addOuterToFourRows(1, out, 0, out, 24, rows);
                } else {
                    out[0] = dotScalar(rows[0], rows[1], 0, length);
                    addFourRowsScalar(rows[0], rows, rowIndices, 0, out, 0, length);
                    addFourRowsScalar(rows[0], rows, rowIndices, 4, out, 0, length);
                    addShortRowsScalar(rows[0], rows, rowIndices, 8, out, 24);
                    addOuterToFourRowsScalar(1, out, 0, out, 24, rows);
                }
            }
        });
    }
}
