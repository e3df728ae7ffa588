package io.saddlery.games.learning;

import io.saddlery.numerics.Vectors;
import java.util.stream.IntStream;

/** Sums weight · vvᵀ over many vectors, in batches, so that a row of the sum is read once for several of them. */
final class OuterProductSum {
    private static final int BATCH_SIZE = 32;
    private static final int[] BATCH_INDICES = IntStream.range(0, BATCH_SIZE).toArray();

    /** The lower triangle. Its rows are padded to a multiple of 8, for the vector kernels. */
    private final double[][] sum;

    private final double[][] vectors;
    private final double[] weights = new double[BATCH_SIZE];
    private int pendingCount;

    OuterProductSum(int dimension) {
        sum = IntStream.range(0, dimension)
                .mapToObj(j -> new double[j / 8 * 8 + 8])
                .toArray(double[][]::new);
        vectors = new double[BATCH_SIZE][dimension + 8];
    }

    void add(double weight, double[] vector) {
        if (weight != 0) {
            Vectors.copy(vector, vectors[pendingCount]);
            weights[pendingCount++] = weight;
        }
        if (pendingCount == BATCH_SIZE) {
            flushPending();
        }
    }

    private void flushPending() {
        double[] factors = new double[pendingCount];
        for (int j = 0; j < sum.length; j++) {
            for (int k = 0; k < pendingCount; k++) {
                factors[k] = weights[k] * vectors[k][j];
            }
            Vectors.addRows(factors, vectors, BATCH_INDICES, pendingCount, sum[j], 0, sum[j].length);
        }
        pendingCount = 0;
    }

    /** Adds the sum to the leading rows of a lower triangle. */
    void addTo(double[][] lower) {
        flushPending();
        for (int j = 0; j < sum.length; j++) {
            Vectors.addScaled(1, sum[j], lower[j], j + 1);
        }
    }
}
