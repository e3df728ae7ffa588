package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import java.util.Arrays;

/**
 * Orders the rows and columns of a sparse matrix, as the nodes of a bipartite graph, by minimum degree (Tinney and
 * Walker, 1967). It keeps the filled graph explicitly, which costs about as much as a few factorisations and gives the
 * factor's pattern. The work can be done in instalments, since it is not known in advance to be affordable.
 */
public final class MinimumDegreeOrdering {
    private static final int NONE = -1;

    /** Each node's neighbours; once it is eliminated, its column of the factor. Columns follow rows as nodes. */
    final int[][] neighbours;

    final int[] degrees;
    final int[] order;

    /** Nodes with very many neighbours come last, and their lists are not updated. */
    private final boolean[] dense;

    private final int denseCount;
    private final int[] firstByDegree;
    private final int[] next;
    private final int[] previous;
    private final long[] marks;
    private long mark;
    private int minDegree;
    private int eliminatedCount;

    /** The multiplications of one factorisation, so far. */
    private double factorCost;

    private double entryCount;

    public MinimumDegreeOrdering(Matrix.Sparse matrix) {
        int size = matrix.rows() + matrix.columns();
        neighbours = new int[size][];
        degrees = new int[size];
        order = new int[size];
        dense = new boolean[size];
        firstByDegree = new int[size];
        next = new int[size];
        previous = new int[size];
        marks = new long[size];
        buildGraph(matrix);
        Arrays.fill(firstByDegree, NONE);
        int count = 0;
        for (int node = size - 1; node >= 0; node--) {
            dense[node] = degrees[node] > 16 + 8 * Math.sqrt(size);
            if (dense[node]) {
                order[size - ++count] = node;
            } else {
                insertNode(node);
            }
        }
        denseCount = count;
        factorCost = Math.pow(count, 3) / 6;
        entryCount = Math.pow(count, 2) / 2;
    }

    private void buildGraph(Matrix.Sparse matrix) {
        int rows = matrix.rows();
        int[] starts = matrix.starts();
        int[] indices = matrix.indices();
        for (int k = 0; k < starts[rows]; k++) {
            degrees[rows + indices[k]]++;
        }
        for (int node = 0; node < degrees.length; node++) {
            neighbours[node] = new int[node < rows ? starts[node + 1] - starts[node] : degrees[node]];
            degrees[node] = 0;
        }
        for (int i = 0; i < rows; i++) {
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                int column = rows + indices[k];
                neighbours[i][degrees[i]++] = column;
                neighbours[column][degrees[column]++] = i;
            }
        }
    }

    /** Continues while a factorisation could take at most {@code maxCost} multiplications; returns whether it is done. */
    public boolean advance(double maxCost) {
        while (eliminatedCount < order.length - denseCount) {
            while (firstByDegree[minDegree] == NONE) {
                minDegree++;
            }
            // Degrees seldom fall before the end, so this predicts the rest, and saves work that would be wasted.
            double remainingCount = Math.max(1, order.length - eliminatedCount - minDegree);
            if (factorCost + remainingCount * minDegree * minDegree / 2 > maxCost) {
                return false;
            }
            eliminateNode(firstByDegree[minDegree]);
        }
        if (factorCost > maxCost) {
            return false;
        }
        for (; eliminatedCount < order.length; eliminatedCount++) {
            int node = order[eliminatedCount];
            neighbours[node] = Arrays.copyOfRange(order, eliminatedCount + 1, order.length);
            degrees[node] = neighbours[node].length;
        }
        return true;
    }

    /** The number of entries of the factor, so far. */
    public double getEntryCount() {
        return entryCount;
    }

    private void eliminateNode(int node) {
        removeNode(node);
        order[eliminatedCount++] = node;
        int degree = degrees[node];
        factorCost += degree * (degree + 1.0) / 2;
        entryCount += degree;
        for (int k = 0; k < degree; k++) {
            int neighbour = neighbours[node][k];
            if (!dense[neighbour]) {
                removeNode(neighbour);
                mergeNeighbours(node, neighbour);
                insertNode(neighbour);
            }
        }
    }

    /** Replaces {@code eliminated} in the list of {@code node} by its other neighbours. */
    private void mergeNeighbours(int eliminated, int node) {
        int[] list = neighbours[node];
        int count = degrees[node];
        long current = ++mark;
        int position = 0;
        for (int k = 0; k < count; k++) {
            marks[list[k]] = current;
            position = list[k] == eliminated ? k : position;
        }
        list[position] = list[--count];
        marks[node] = current;
        int[] added = neighbours[eliminated];
        int addedCount = degrees[eliminated];
        if (count + addedCount > list.length) {
            list = Arrays.copyOf(list, count + addedCount + count / 2);
            neighbours[node] = list;
        }
        for (int k = 0; k < addedCount; k++) {
            list[count] = added[k];
            count += marks[added[k]] == current ? 0 : 1;
        }
        degrees[node] = count;
    }

    private void insertNode(int node) {
        int first = firstByDegree[degrees[node]];
        next[node] = first;
        previous[node] = NONE;
        if (first != NONE) {
            previous[first] = node;
        }
        firstByDegree[degrees[node]] = node;
        minDegree = Math.min(minDegree, degrees[node]);
    }

    private void removeNode(int node) {
        if (previous[node] == NONE) {
            firstByDegree[degrees[node]] = next[node];
        } else {
            next[previous[node]] = next[node];
        }
        if (next[node] != NONE) {
            previous[next[node]] = previous[node];
        }
    }
}
