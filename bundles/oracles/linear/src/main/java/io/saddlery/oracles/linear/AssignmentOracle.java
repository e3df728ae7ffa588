package io.saddlery.oracles.linear;

import io.saddlery.api.RunFailure;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.tropical.DijkstraFrontier;
import java.util.Arrays;

/**
 * Finds a minimum-cost assignment by column reduction and shortest augmenting paths (Jonker and Volgenant, 1987).
 * Invariant: the column of an assigned row has that row's minimum of cost minus price.
 */
final class AssignmentOracle implements LinearOracle {
    private static final int FREE = -1;

    private final int size;
    private final DijkstraFrontier frontier;
    private final double[][] costs;
    private final double[] prices;
    private final int[] rowOf;
    private final int[] columnOf;
    private final int[] settled;
    private final double[] distances;

    AssignmentOracle(int size) {
        this.size = size;
        frontier = new DijkstraFrontier(size);
        costs = new double[size][frontier.getPaddedLength()];
        prices = new double[size];
        rowOf = new int[size];
        columnOf = new int[size];
        settled = new int[size];
        distances = new double[size];
    }

    @Override
    public void minimise(double[] cost, double[] out) {
        for (int row = 0; row < size; row++) {
            System.arraycopy(cost, row * size, costs[row], 0, size);
        }
        reduceColumns();
        for (int row = 0; row < size; row++) {
            if (columnOf[row] == FREE) {
                augmentPath(findAugmentingPath(row));
            }
        }
        Arrays.fill(out, 0);
        for (int row = 0; row < size; row++) {
            out[row * size + columnOf[row]] = 1;
        }
    }

    /** Sets each column's price to its minimum cost, and assigns it to the minimising row if that row is free. */
    private void reduceColumns() {
        Arrays.fill(prices, 0);
        Arrays.fill(columnOf, FREE);
        frontier.startSearch(prices);
        for (int row = 0; row < size; row++) {
            frontier.relaxRow(row, costs[row], 0);
        }
        for (int column = 0; column < size; column++) {
            prices[column] = frontier.settleColumn(column);
            rowOf[column] = FREE;
            frontier.setLowPriority(column, false);
            if (columnOf[frontier.getPredecessor(column)] == FREE) {
                assignColumn(frontier.getPredecessor(column), column);
            }
        }
    }

    /** Runs Dijkstra's algorithm from a free row, updates the prices, and returns the nearest free column. */
    private int findAugmentingPath(int from) {
        frontier.startSearch(prices);
        int count = 0;
        int column = frontier.relaxRow(from, costs[from], 0);
        double distance = settleColumn(column);
        while (rowOf[column] != FREE) {
            settled[count] = column;
            distances[count++] = distance;
            int row = rowOf[column];
            column = frontier.relaxRow(row, costs[row], distance - (costs[row][column] - prices[column]));
            distance = settleColumn(column);
        }
        for (int k = 0; k < count; k++) {
            prices[settled[k]] += distances[k] - distance;
        }
        return column;
    }

    private double settleColumn(int column) {
        double distance = frontier.settleColumn(column);
        if (!Double.isFinite(distance)) {
            throw new RunFailure("the costs of an assignment are not finite; scale the payoff down");
        }
        return distance;
    }

    private void augmentPath(int freeColumn) {
        for (int column = freeColumn; column != FREE; ) {
            int row = frontier.getPredecessor(column);
            int previousColumn = columnOf[row];
            assignColumn(row, column);
            column = previousColumn;
        }
    }

    private void assignColumn(int row, int column) {
        rowOf[column] = row;
        columnOf[row] = column;
        frontier.setLowPriority(column, true);
    }
}
