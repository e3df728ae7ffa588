package io.saddlery.numerics.matrix;

import io.saddlery.numerics.Simd;

/** Loops over whole rows, in a form that the JIT compiler vectorises by itself. */
final class RowKernels {
    /** A fused multiply-add is very slow where it is emulated. */
    private static final boolean HAS_FMA = Simd.hasFma();

    private RowKernels() {}

    private static float fma(float a, float b, float c) {
        return HAS_FMA ? Math.fma(a, b, c) : a * b + c;
    }

    private static double fma(double a, double b, double c) {
        return HAS_FMA ? Math.fma(a, b, c) : a * b + c;
    }

    /**
     * Sums (a · h + b · l) >> {@code shift} over a packed row, whose ints are 2¹⁶a + b. Integers can be summed in any
     * order, as vectorising needs.
     *
     * @param high holds h − 2¹⁶l, which cancels the part of the whole int's product that is not b's
     * @param low holds l
     */
    static int multiplyPacked(int[] packed, int offset, int[] high, int[] low, int shift) {
        int sum = 0;
        for (int j = 0; j < high.length; j++) {
            int pair = packed[offset + j];
            sum += (((pair + 0x8000) >> 16) * high[j] + pair * low[j]) >> shift;
        }
        return sum;
    }

    /** Adds multiples of the packed rows at two offsets, times 2¹⁶, to the halves of a vector. */
    static void addPacked(
            int[] packed, int first, float firstWeight, int second, float secondWeight, float[] high, float[] low) {
        for (int j = 0; j < high.length; j++) {
            int a = packed[first + j];
            int b = packed[second + j];
            high[j] = fma((float) b, secondWeight, fma((float) a, firstWeight, high[j]));
            low[j] = fma((float) (b << 16), secondWeight, fma((float) (a << 16), firstWeight, low[j]));
        }
    }

    /**
     * Adds Σₖ weights[k] · rows[k] to {@code out} on [from, to), with the rounding of {@link TileKernel}.
     */
    static void addRows(double[] weights, double[][] rows, int depth, double[] out, int from, int to) {
        for (int k = 0; k < depth; k += 4) {
            int last = depth - 1;
            // Weights past the depth are 0, so the last row is repeated for them.
            addFourRows(
                    weights,
                    k,
                    rows[k],
                    rows[Math.min(k + 1, last)],
                    rows[Math.min(k + 2, last)],
                    rows[Math.min(k + 3, last)],
                    out,
                    from,
                    to);
        }
    }

    private static void addFourRows(
            double[] weights,
            int first,
            double[] a,
            double[] b,
            double[] c,
            double[] d,
            double[] out,
            int from,
            int to) {
        double weightA = weights[first];
        double weightB = weights[first + 1];
        double weightC = weights[first + 2];
        double weightD = weights[first + 3];
        for (int j = from; j < to; j++) {
            out[j] = fma(weightD, d[j], fma(weightC, c[j], fma(weightB, b[j], fma(weightA, a[j], out[j]))));
        }
    }
}
