package io.saddlery.numerics.perturbation;

import io.saddlery.api.RandomStream;

/**
 * Converts 64 random bits to one variate, by the ziggurat method (Marsaglia and Tsang, 2000). A rejection gets more
 * bits by hashing the given ones, so a variate depends only on its own word.
 */
public final class Variates {
    private static final int LAYERS = 256;
    private static final double GAUSSIAN_TAIL = 3.654152885361009;
    private static final double EXPONENTIAL_TAIL = 7.69711747013105;
    private static final double[] GAUSSIAN_EDGES = new double[LAYERS + 1];
    private static final double[] GAUSSIAN_HEIGHTS = new double[LAYERS + 1];
    private static final double[] EXPONENTIAL_EDGES = new double[LAYERS + 1];
    private static final double[] EXPONENTIAL_HEIGHTS = new double[LAYERS + 1];

    static {
        double gaussianArea = 0.004928673233974655;
        GAUSSIAN_HEIGHTS[1] = Math.exp(-0.5 * GAUSSIAN_TAIL * GAUSSIAN_TAIL);
        GAUSSIAN_EDGES[0] = gaussianArea / GAUSSIAN_HEIGHTS[1];
        EXPONENTIAL_HEIGHTS[1] = Math.exp(-EXPONENTIAL_TAIL);
        EXPONENTIAL_EDGES[0] = EXPONENTIAL_TAIL + 1;
        double exponentialArea = EXPONENTIAL_EDGES[0] * EXPONENTIAL_HEIGHTS[1];
        for (int i = 1; i < LAYERS; i++) {
            GAUSSIAN_EDGES[i] = Math.sqrt(-2 * Math.log(GAUSSIAN_HEIGHTS[i]));
            GAUSSIAN_HEIGHTS[i + 1] = GAUSSIAN_HEIGHTS[i] + gaussianArea / GAUSSIAN_EDGES[i];
            EXPONENTIAL_EDGES[i] = -Math.log(EXPONENTIAL_HEIGHTS[i]);
            EXPONENTIAL_HEIGHTS[i + 1] = EXPONENTIAL_HEIGHTS[i] + exponentialArea / EXPONENTIAL_EDGES[i];
        }
    }

    private Variates() {}

    /** Word {@code index} of the sample that starts at {@code origin}, counted from 0. */
    static long getWord(long origin, int index) {
        return RandomStream.mix(origin + (index + 1L) * RandomStream.GAMMA);
    }

    /** Uniform, and never 0 or 1. */
    static double toUniform(long bits) {
        return (double) ((bits >>> 11) | 1) * 0x1p-53;
    }

    /** Standard normal. */
    public static double toGaussian(long bits) {
        int layer = (int) bits & (LAYERS - 1);
        double x = (double) (bits >> 11) * 0x1p-52 * GAUSSIAN_EDGES[layer];
        return Math.abs(x) < GAUSSIAN_EDGES[layer + 1] ? x : sampleGaussianEdge(bits, layer, x);
    }

    private static double sampleGaussianEdge(long bits, int layer, double x) {
        if (layer > 0) {
            return sampleHeight(GAUSSIAN_HEIGHTS, layer, bits) < Math.exp(-0.5 * x * x)
                    ? x
                    : toGaussian(getWord(bits, 1));
        }
        for (int i = 0; ; i += 2) {
            double excess = toExponential(getWord(bits, i)) / GAUSSIAN_TAIL;
            if (2 * toExponential(getWord(bits, i + 1)) > excess * excess) {
                return Math.copySign(GAUSSIAN_TAIL + excess, x);
            }
        }
    }

    /** Exponential with mean 1, and never 0. */
    static double toExponential(long bits) {
        int layer = (int) bits & (LAYERS - 1);
        double x = toUniform(bits) * EXPONENTIAL_EDGES[layer];
        return x < EXPONENTIAL_EDGES[layer + 1] ? x : sampleExponentialEdge(bits, layer, x);
    }

    private static double sampleExponentialEdge(long bits, int layer, double x) {
        if (layer == 0) {
            return EXPONENTIAL_TAIL + toExponential(getWord(bits, 1));
        }
        return sampleHeight(EXPONENTIAL_HEIGHTS, layer, bits) < Math.exp(-x) ? x : toExponential(getWord(bits, 1));
    }

    private static double sampleHeight(double[] heights, int layer, long bits) {
        return heights[layer] + toUniform(getWord(bits, 0)) * (heights[layer + 1] - heights[layer]);
    }
}
