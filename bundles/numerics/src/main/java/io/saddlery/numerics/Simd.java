package io.saddlery.numerics;

/** Detects whether the Vector API can be used. The system property {@code saddlery.plain} forces the scalar kernels. */
public final class Simd {
    private static final boolean AVAILABLE = detectVectorApi();

    private Simd() {}

    private static boolean detectVectorApi() {
        try {
            return !Boolean.getBoolean("saddlery.plain") && VectorArrayKernels.getLaneCount() >= 2;
        } catch (NoClassDefFoundError _) {
            return false;
        }
    }

    /** Whether classes that name {@code jdk.incubator.vector} may be loaded. */
    public static boolean isAvailable() {
        return AVAILABLE;
    }

    /** Whether the processor is known to have a fused multiply-add. */
    public static boolean hasFma() {
        return getLaneCount() >= ("aarch64".equals(System.getProperty("os.arch")) ? 2 : 4);
    }

    /** The number of doubles in a vector, or 1. */
    public static int getLaneCount() {
        return AVAILABLE ? VectorArrayKernels.getLaneCount() : 1;
    }

    /** The kernel path, which results record because rounding depends on it. */
    public static String getKernelPath() {
        return AVAILABLE ? "vector-" + 64 * getLaneCount() : "plain";
    }
}
