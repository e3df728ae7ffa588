package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;

/**
 * Computes both products of a matrix, Ay and xᵀA, in one pass over its memory. A row's weight in x may depend on its
 * own entry of Ay. The split into parts depends only on the shape, so the number of threads changes no result.
 */
public abstract class MatrixProducts {
    private static final int MIN_BLOCK_ROWS = 8;

    /** The cost of the rows that are multiplied, weighted and summed while they are in the L2 cache. */
    private static final int BLOCK_COST = 1 << 13;

    private static final double[] NONE = {};
    private static final WeightUpdater FIXED_WEIGHTS = (_, _) -> {};

    /** Sets x on the rows [from, to), whose entries of Ay have just been written. Threads call it on disjoint rows. */
    @FunctionalInterface
    public interface WeightUpdater {
        void updateWeights(int from, int to);
    }

    final int rows;
    final int columns;
    final int partCount;
    double[] products = NONE;
    double[] weights = NONE;
    private WeightUpdater weightUpdater = FIXED_WEIGHTS;
    private final int blockRows;
    private final WorkerPool workers;
    private final WorkerPool.Task task = (part, _) -> runPart(part);

    /** {@code cost} is the time of one pass, in units of one dense float64 entry. */
    MatrixProducts(int rows, int columns, long cost, WorkerPool workers) {
        this.rows = rows;
        this.columns = columns;
        this.workers = workers;
        blockRows = Math.clamp(BLOCK_COST * (long) rows / Math.max(cost, 1), MIN_BLOCK_ROWS, 256);
        long maxParts = Math.min(16, Math.min(cost >> 18, cost / (64L * columns)));
        partCount = cost < 1 << 15 || rows < 2 * MIN_BLOCK_ROWS ? 1 : (int) Math.max(2, Long.highestOneBit(maxParts));
    }

    /** Writes Ay and xᵀA. */
    public final void multiplyBoth(double[] y, double[] ay, double[] x, double[] xa) {
        multiplyAlternating(y, ay, FIXED_WEIGHTS, x, xa);
    }

    /** Writes Ay, with the same bits as when both products are taken. */
    public final void multiplyRight(double[] y, double[] ay) {
        multiplyAlternating(y, ay, FIXED_WEIGHTS, NONE, NONE);
    }

    /** Writes xᵀA, with the same bits as when both products are taken. */
    public final void multiplyLeft(double[] x, double[] xa) {
        multiplyAlternating(NONE, NONE, FIXED_WEIGHTS, x, xa);
    }

    /** Writes Ay, calls {@code updater} to set x from it, and writes xᵀA. */
    public final void multiplyAlternating(double[] y, double[] ay, WeightUpdater updater, double[] x, double[] xa) {
        products = ay;
        weightUpdater = updater;
        weights = x;
        if (ay.length > 0) {
            loadRightVector(y);
        }
        if (partCount == 1) {
            runPart(0);
        } else {
            ColdStart.selectWorkers(workers, (long) rows * columns).run(partCount, task);
        }
        if (xa.length > 0) {
            sumParts(xa);
        }
    }

    private void runPart(int part) {
        int end = getFirstRow(part + 1);
        resetPart(part);
        for (int from = getFirstRow(part); from < end; from += blockRows) {
            int to = Math.min(end, from + blockRows);
            if (products.length > 0) {
                multiplyRows(part, from, to);
            }
            weightUpdater.updateWeights(from, to);
            if (weights.length > 0) {
                addRows(part, from, to);
            }
        }
    }

    final int getFirstRow(int part) {
        return part == partCount ? rows : (int) ((long) rows * part / partCount) / MIN_BLOCK_ROWS * MIN_BLOCK_ROWS;
    }

    abstract void loadRightVector(double[] y);

    abstract void resetPart(int part);

    abstract void multiplyRows(int part, int from, int to);

    abstract void addRows(int part, int from, int to);

    abstract void sumParts(double[] xa);
}
