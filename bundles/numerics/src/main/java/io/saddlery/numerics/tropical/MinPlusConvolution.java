package io.saddlery.numerics.tropical;

import io.saddlery.numerics.Simd;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The (min, +) convolution of two non-negative sequences of equal length. It allocates only in its constructor. */
public final class MinPlusConvolution {
    private static final int MIN_VECTOR_LENGTH = 24;

    private final int length;
    private final int margin;
    /** The first sequence padded with infinity, so that complete vectors can be read beyond both ends. */
    private final double[] padded;

    private final double[] result;
    private final long[] bits;

    public MinPlusConvolution(int length) {
        this.length = length;
        bits = new long[length];
        margin = length >= MIN_VECTOR_LENGTH && Simd.isAvailable() ? MinPlusKernels.BLOCK : 0;
        padded = Vectors.filled(length + 2 * margin, Double.POSITIVE_INFINITY);
        result = new double[length + margin];
    }

    /** out[n] = the minimum over k of a[n − k] + b[from + k]. */
    public void convolve(double[] a, double[] b, int from, double[] out) {
        if (margin == 0) {
            convolveScalar(a, b, from, out);
            return;
        }
        System.arraycopy(a, 0, padded, margin, length);
        for (int n = 0; n < length; n += margin) {
            MinPlusKernels.convolveBlock(padded, margin + n, b, from, Math.min(length, n + margin), result, n);
        }
        System.arraycopy(result, 0, out, 0, length);
    }

    /** Compares bits as {@link MinPlusKernels} does, because a branch for each term is often mispredicted. */
    private void convolveScalar(double[] a, double[] b, int from, double[] out) {
        long[] minima = bits;
        Arrays.fill(minima, Long.MAX_VALUE);
        for (int k = 0; k < length; k++) {
            double step = b[from + k];
            for (int n = k; n < length; n++) {
                minima[n] = Math.min(minima[n], Double.doubleToRawLongBits(a[n - k] + step));
            }
        }
        for (int n = 0; n < length; n++) {
            out[n] = Double.longBitsToDouble(minima[n]);
        }
    }
}
