package io.saddlery.games.matrix;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * A least-recently-used cache of matrix-vector products for one player. The learner and the metrics evaluate the same
 * play, so only the first of them needs a pass over the matrix.
 */
final class ProductCache {
    private static final int SLOT_COUNT = 3;

    private final long[] labels = new long[SLOT_COUNT];
    private final long[] lastUse = new long[SLOT_COUNT];
    private final double[][] vectors;
    private final double[][] products;
    private long clock;

    ProductCache(int vectorLength, int productLength) {
        vectors = new double[SLOT_COUNT][vectorLength];
        products = new double[SLOT_COUNT][productLength];
    }

    synchronized boolean readProduct(long label, double[] vector, double[] product) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            if (lastUse[slot] > 0 && labels[slot] == label && Arrays.equals(vectors[slot], vector)) {
                Vectors.copy(products[slot], product);
                lastUse[slot] = ++clock;
                return true;
            }
        }
        return false;
    }

    synchronized void storeProduct(long label, double[] vector, double[] product) {
        int oldest = 0;
        for (int slot = 1; slot < SLOT_COUNT; slot++) {
            oldest = lastUse[slot] < lastUse[oldest] ? slot : oldest;
        }
        labels[oldest] = label;
        lastUse[oldest] = ++clock;
        Vectors.copy(vector, vectors[oldest]);
        Vectors.copy(product, products[oldest]);
    }
}
