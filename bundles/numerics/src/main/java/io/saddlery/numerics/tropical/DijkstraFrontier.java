package io.saddlery.numerics.tropical;

import io.saddlery.numerics.Simd;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * The unsettled columns of a Dijkstra search in a dense bipartite graph. The nearest is found without branches, by
 * storing each column's index in the low bits of its distance, so distances that differ by about as many ulps as there
 * are columns are ties. It allocates only in its constructor.
 */
public final class DijkstraFrontier {
    private static final int MIN_VECTOR_COLUMNS = 16;

    private final boolean vectorised;
    private final double[] prices;
    private final double[] distances;
    private final double[] predecessors;
    private final long[] tags;
    /** The bit above the column index, which gives a column low priority in ties. */
    private final long lowPriorityBit;

    public DijkstraFrontier(int columns) {
        vectorised = columns >= MIN_VECTOR_COLUMNS && Simd.isAvailable();
        int width = vectorised ? columns + Math.floorMod(-columns, MinPlusKernels.LANES) : columns;
        prices = Vectors.filled(width, Double.NEGATIVE_INFINITY);
        distances = new double[width];
        predecessors = new double[width];
        tags = LongStream.range(0, width).toArray();
        lowPriorityBit = 2L * Integer.highestOneBit(width);
    }

    /** The required length of a row of costs; entries after the last column are ignored. */
    public int getPaddedLength() {
        return prices.length;
    }

    /** Starts a search with every column unsettled and at infinite distance. */
    public void startSearch(double[] columnPrices) {
        Vectors.copy(columnPrices, prices);
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
    }

    /** Sets whether {@code column} has low priority in ties. */
    public void setLowPriority(int column, boolean lowPriority) {
        tags[column] = lowPriority ? column | lowPriorityBit : column;
    }

    /**
     * Relaxes the edges from {@code row} to each unsettled column, at the distance cost − price + offset.
     *
     * @return the nearest unsettled column, provided that no distance is negative
     */
    public int relaxRow(int row, double[] costs, double offset) {
        long distanceMask = -2 * lowPriorityBit;
        long minKey = vectorised
                ? MinPlusKernels.relax(costs, prices, offset, row, distances, predecessors, tags, distanceMask)
                : relaxRowScalar(row, costs, offset, distanceMask);
        return (int) (minKey & (lowPriorityBit - 1));
    }

    private long relaxRowScalar(int row, double[] costs, double offset, long distanceMask) {
        long minKey = Long.MAX_VALUE;
        for (int j = 0; j < distances.length; j++) {
            double candidate = costs[j] - prices[j] + offset;
            if (candidate < distances[j]) {
                distances[j] = candidate;
                predecessors[j] = row;
            }
            minKey = Math.min(minKey, (Double.doubleToRawLongBits(distances[j]) & distanceMask) | tags[j]);
        }
        return minKey;
    }

    /** Settles {@code column}, and returns its distance. */
    public double settleColumn(int column) {
        double distance = distances[column];
        distances[column] = Double.POSITIVE_INFINITY;
        prices[column] = Double.NEGATIVE_INFINITY;
        return distance;
    }

    /** The row before {@code column} on its shortest path. */
    public int getPredecessor(int column) {
        return (int) predecessors[column];
    }
}
