package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * A multiple of the identity plus block-diagonal rank-one terms. The latest terms are pending as extra rows and are
 * flushed together, so a round accesses only the rows that it multiplies. Of a row that is not in use, only the lower
 * triangle is updated. A small matrix with one block takes each term at once after its first flush, which costs less
 * than multiplying the pending terms.
 */
final class IncrementalHessian implements Hessian, Stateful {
    private static final int MAX_PENDING_TERMS = 8;
    private static final int MAX_SMALL_DIMENSION = 48;

    private static final int LOWER_TRIANGLE = 0;
    private static final int FULL_ROW = 1;
    private static final int IN_USE = 2;

    private final int dimension;
    private final int width;
    private final int blockCount;
    private final int[] blockStarts;
    private final int[] blockEnds;
    private final double[][] rows;
    private final int[] pendingRows = new int[MAX_PENDING_TERMS];

    /** The pending terms by coordinate, so that one pass over some rows multiplies them all. */
    private final double[][] pendingByCoordinate;

    private final double[] pendingProducts = new double[MAX_PENDING_TERMS];
    private final int[] productRows;
    private final double[] productWeights;
    private final int[] rowStates;
    private final double[] paddedTerm;
    private int pendingCount;
    private boolean hasFlushed;
    private double ridge = 1;
    private double trace;

    IncrementalHessian(int[] blockSizes) {
        dimension = Arrays.stream(blockSizes).sum();
        width = (dimension + 7) / 8 * 8;
        blockCount = blockSizes.length;
        blockStarts = new int[dimension];
        blockEnds = new int[dimension];
        int from = 0;
        for (int size : blockSizes) {
            Arrays.fill(blockStarts, from, from + size, from);
            Arrays.fill(blockEnds, from, from + size, blockCount == 1 ? width : from + size);
            from += size;
        }
        rows = new double[dimension + MAX_PENDING_TERMS][width];
        pendingByCoordinate = new double[dimension][MAX_PENDING_TERMS];
        paddedTerm = new double[(dimension + 3) / 4 * 4];
        rowStates = new int[dimension];
        productRows = new int[width + MAX_PENDING_TERMS];
        productWeights = new double[width + MAX_PENDING_TERMS];
        Arrays.setAll(pendingRows, j -> dimension + j);
    }

    /** The required length of an output array: the dimension, rounded up to a multiple of 8. */
    int getPaddedDimension() {
        return width;
    }

    int getBlockCount() {
        return blockCount;
    }

    int getBlockStart(int index) {
        return blockStarts[index];
    }

    /** The number of terms if all are still available from {@link #getTerm}, and −1 after the first flush. */
    int getReadableTermCount() {
        return hasFlushed ? -1 : pendingCount;
    }

    double[] getTerm(int index) {
        return rows[dimension + index];
    }

    void clear() {
        for (int i = 0; hasFlushed && i < dimension; i++) {
            Arrays.fill(rows[i], 0);
        }
        pendingCount = 0;
        hasFlushed = false;
        ridge = 1;
        trace = 0;
    }

    void setRidge(double epsilon) {
        ridge = epsilon;
    }

    /** Adds a term, and returns ‖v‖². */
    double addTerm(double[] v) {
        if (dimension <= MAX_SMALL_DIMENSION && blockCount == 1 && (hasFlushed || pendingCount == MAX_PENDING_TERMS)) {
            addToEveryRow(v);
        } else {
            addPendingTerm(v);
        }
        double squaredNorm = Vectors.dot(v, v);
        trace += squaredNorm;
        return squaredNorm;
    }

    private void addToEveryRow(double[] v) {
        if (pendingCount > 0) {
            for (int i = 0; i < dimension; i++) {
                activateRow(i);
            }
            flushPending();
        }
        Vectors.copy(v, paddedTerm);
        Vectors.addOuter(1, paddedTerm, paddedTerm.length, paddedTerm, paddedTerm.length, rows);
    }

    private void addPendingTerm(double[] v) {
        if (pendingCount == MAX_PENDING_TERMS) {
            flushPending();
        }
        System.arraycopy(v, 0, rows[dimension + pendingCount], 0, dimension);
        transposeTerm(pendingCount++);
        if (blockCount > 1) {
            flushPending();
        }
    }

    private void transposeTerm(int index) {
        double[] term = getTerm(index);
        for (int i = 0; i < dimension; i++) {
            pendingByCoordinate[i][index] = term[i];
        }
    }

    private void flushPending() {
        for (int i = 0; i < dimension; i++) {
            rowStates[i] = rowStates[i] == IN_USE || blockCount > 1 ? FULL_ROW : LOWER_TRIANGLE;
            int end = rowStates[i] == FULL_ROW ? blockEnds[i] : i / 8 * 8 + 8;
            Vectors.addRows(pendingByCoordinate[i], rows, pendingRows, pendingCount, rows[i], blockStarts[i], end);
        }
        pendingCount = 0;
        hasFlushed = true;
    }

    @Override
    public void addProduct(int[] rowIndices, double[] weights, int count, double[] out) {
        if (dimension <= MAX_SMALL_DIMENSION && blockCount == 1 && pendingCount == 0 && hasFlushed) {
            Vectors.addShortRows(weights, rows, rowIndices, count, out, width);
            for (int s = 0; s < count; s++) {
                out[rowIndices[s]] += ridge * weights[s];
            }
            return;
        }
        for (int s = 0; s < count; s++) {
            int i = rowIndices[s];
            productRows[s] = i;
            productWeights[s] = weights[s];
            out[i] += ridge * weights[s];
            if (rowStates[i] != IN_USE) {
                activateRow(i);
            }
            if (blockCount > 1) {
                Vectors.addScaled(weights[s], rows[i], out, blockStarts[i], blockEnds[i]);
            }
        }
        if (blockCount > 1) {
            return;
        }
        Arrays.fill(pendingProducts, 0);
        Vectors.addShortRows(weights, pendingByCoordinate, rowIndices, count, pendingProducts, MAX_PENDING_TERMS);
        int rowCount = hasFlushed ? count : 0;
        for (int j = 0; j < pendingCount; j++) {
            productRows[rowCount] = dimension + j;
            productWeights[rowCount++] = pendingProducts[j];
        }
        Vectors.addRows(productWeights, rows, productRows, padProduct(rowCount), out, 0, width);
    }

    /** Pads the last group to eight rows with weight 0, which is faster than adding the remainder row by row. */
    private int padProduct(int rowCount) {
        int paddedCount = (rowCount + 7) & -8;
        for (int s = rowCount; s < paddedCount; s++) {
            productRows[s] = 0;
            productWeights[s] = 0;
        }
        return paddedCount;
    }

    private void activateRow(int i) {
        for (int j = i + 1; rowStates[i] == LOWER_TRIANGLE && hasFlushed && j < dimension; j++) {
            rows[i][j] = rows[j][i];
        }
        rowStates[i] = IN_USE;
    }

    @Override
    public double getDiagonal(int index) {
        double entry = ridge + rows[index][index];
        for (int j = 0; j < pendingCount; j++) {
            entry += getTerm(j)[index] * getTerm(j)[index];
        }
        return entry;
    }

    @Override
    public double getEigenvalueLowerBound() {
        return ridge;
    }

    /** An upper bound on the eigenvalues. */
    double getEigenvalueUpperBound() {
        return ridge + trace;
    }

    @Override
    public void persist(State state) {
        state.array("rows", rows);
        state.array("kept", rowStates);
        pendingCount = state.count("waiting", pendingCount);
        hasFlushed = state.flag("folded", hasFlushed);
        ridge = state.number("ridge", ridge);
        trace = state.number("trace", trace);
        for (int j = 0; j < pendingCount; j++) {
            transposeTerm(j);
        }
    }
}
