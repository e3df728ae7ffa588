package io.saddlery.numerics.market;

import io.saddlery.numerics.Simd;
import io.saddlery.numerics.jit.KernelSelector;
import java.util.Optional;

/**
 * Cross-correlates {@link #LANES} pairs of sequences at once, in float32. Entry i of sequence k has the index
 * {@code i * LANES + k}.
 */
public final class LaneCorrelation {
    public static final int LANES = 8;

    /** The number of output entries that stay in registers. */
    static final int TILE_LENGTH = 6;

    static final boolean HAS_VECTOR_KERNEL = Simd.isAvailable() && VectorLaneCorrelation.isSupported();

    private static final KernelSelector SELECTOR = new KernelSelector(2_000_000, 2, LaneCorrelation::createBenchmark);

    private LaneCorrelation() {}

    /** Returns the number of entries that an output needs in order to hold {@code length}. */
    public static int padLength(int length) {
        return Math.ceilDiv(length, TILE_LENGTH) * TILE_LENGTH;
    }

    /**
     * out(i) += Σⱼ weights(j) · signal(i + j).
     *
     * @param signal has as many entries as the other two together
     * @param out has a {@linkplain #padLength padded} number of entries
     */
    public static void addCorrelation(float[] weights, float[] signal, float[] out) {
        boolean vector = SELECTOR.isVectorSelected();
        if (!vector) {
            SELECTOR.addWork((long) weights.length * out.length / LANES);
        }
        addCorrelation(weights, signal, out, vector);
    }

    static void addCorrelation(float[] weights, float[] signal, float[] out, boolean vector) {
        for (int first = 0; first < out.length; first += TILE_LENGTH * LANES) {
            if (vector) {
                VectorLaneCorrelation.addTile(weights, signal, out, first);
            } else {
                addTile(weights, signal, out, first);
            }
        }
    }

    private static void addTile(float[] weights, float[] signal, float[] out, int first) {
        for (int lane = 0; lane < LANES; lane++) {
            int i = first + lane;
            float a = out[i];
            float b = out[i + LANES];
            float c = out[i + 2 * LANES];
            float d = out[i + 3 * LANES];
            float e = out[i + 4 * LANES];
            float f = out[i + 5 * LANES];
            for (int j = lane; j < weights.length; j += LANES) {
                float weight = weights[j];
                a = multiplyAdd(weight, signal[first + j], a);
                b = multiplyAdd(weight, signal[first + j + LANES], b);
                c = multiplyAdd(weight, signal[first + j + 2 * LANES], c);
                d = multiplyAdd(weight, signal[first + j + 3 * LANES], d);
                e = multiplyAdd(weight, signal[first + j + 4 * LANES], e);
                f = multiplyAdd(weight, signal[first + j + 5 * LANES], f);
            }
            out[i] = a;
            out[i + LANES] = b;
            out[i + 2 * LANES] = c;
            out[i + 3 * LANES] = d;
            out[i + 4 * LANES] = e;
            out[i + 5 * LANES] = f;
        }
    }

    /** Fused where the vector kernel can run; elsewhere the processor may lack that instruction. */
    private static float multiplyAdd(float a, float b, float c) {
        return HAS_VECTOR_KERNEL ? Math.fma(a, b, c) : a * b + c;
    }

    private static Optional<KernelSelector.Benchmark> createBenchmark() {
        if (!HAS_VECTOR_KERNEL) {
            return Optional.empty();
        }
        float[] weights = new float[4 * TILE_LENGTH * LANES];
        float[] signal = new float[2 * weights.length];
        float[] out = new float[weights.length];
        return Optional.of(vector -> addCorrelation(weights, signal, out, vector));
    }
}
