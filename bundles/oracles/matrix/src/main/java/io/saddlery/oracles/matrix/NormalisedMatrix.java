package io.saddlery.oracles.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Figure;
import io.saddlery.api.Matrix;
import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.EntryRange;
import io.saddlery.numerics.matrix.ExactMatrixProducts;
import io.saddlery.numerics.matrix.MatrixProducts;
import io.saddlery.numerics.matrix.MemoryCheck;
import io.saddlery.numerics.matrix.PackedMatrixProducts;
import io.saddlery.numerics.matrix.PayoffScale;
import io.saddlery.numerics.matrix.SparseCopy;
import io.saddlery.numerics.matrix.Submatrix;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A view of a matrix in which rows maximise and the largest entries are of order 1. */
final class NormalisedMatrix {
    /**
     * Entries whose binary exponent exceeds this in magnitude are scaled in a copy, so that products neither overflow
     * nor underflow.
     */
    private static final int SAFE_EXPONENT = 400;

    private static final int MAX_MAGNITUDE_SAMPLES = 32;

    private final Matrix matrix;
    private final PayoffScale payoffScale;
    private final EntryRange extremes;
    private final double factor;
    /** An entry in the caller's terms is {@code centre + entry / scale}. */
    private final double centre;

    private final double scale;
    private final WorkerPool workers;
    private final ExactMatrixProducts sweep;
    private @Nullable PackedMatrixProducts packed;

    NormalisedMatrix(Matrix input, boolean rowsMaximise, WorkerPool workers) {
        this(SparseCopy.compressIfSparse(requireRectangular(input), workers), rowsMaximise, true, workers);
    }

    private static Matrix requireRectangular(Matrix input) {
        if (input.rows() == 0 || input.columns() == 0) {
            throw new BadInput("the matrix must have at least 1 row and 1 column, but is " + input.rows() + " x "
                    + input.columns());
        }
        if (input instanceof Matrix.Dense(double[][] entries)) {
            for (int i = 0; i < entries.length; i++) {
                if (entries[i].length != input.columns()) {
                    throw new BadInput("every row of the matrix must have " + input.columns()
                            + " entries, as row 1 has, but row " + (i + 1) + " has " + entries[i].length);
                }
            }
        }
        return input;
    }

    /** Without {@code normalising}, the view has the input's own entries. */
    private NormalisedMatrix(Matrix input, boolean rowsMaximise, boolean normalising, WorkerPool workers) {
        payoffScale = new PayoffScale(input, rowsMaximise, workers);
        EntryRange raw = payoffScale.getExtremes();
        if (!Double.isFinite(raw.min()) || !Double.isFinite(raw.max())) {
            throw new BadInput(
                    "every entry of the matrix must be finite, but they range from " + raw.min() + " to " + raw.max());
        }
        // Where the entries are far from 0 compared with their range, subtracting the nearest is exact.
        double nearest = Math.clamp(0.0, raw.min(), raw.max());
        centre = normalising && Math.abs(nearest) > 2 * raw.getWidth() ? nearest : 0;
        double size = Math.max(Math.abs(raw.max() - centre), Math.abs(raw.min() - centre));
        int exponent = size == 0 || !normalising ? 0 : Math.min(Math.getExponent(size), Double.MAX_EXPONENT - 1);
        double unit = Math.scalb(1.0, -exponent);
        boolean copied = centre != 0 || Math.abs(exponent) > SAFE_EXPONENT;
        this.workers = workers;
        scale = rowsMaximise ? unit : -unit;
        matrix = copied ? copyNormalised(input, centre, unit) : input;
        extremes = copied ? new EntryRange((raw.min() - centre) * unit, (raw.max() - centre) * unit) : raw;
        factor = copied ? Math.signum(scale) : scale;
        sweep = new ExactMatrixProducts(matrix, factor, workers);
    }

    /** A sparse matrix has a centre other than 0 only if it stores every entry. */
    private static Matrix copyNormalised(Matrix input, double centre, double unit) {
        MemoryCheck.requireBytes(
                (double) Double.BYTES * ExactMatrixProducts.estimateCost(input),
                "rescaling a " + input.rows() + " x " + input.columns() + " game");
        UnaryOperator<double[]> shift = values -> {
            double[] shifted = new double[values.length];
            for (int j = 0; j < values.length; j++) {
                shifted[j] = (values[j] - centre) * unit;
            }
            return shifted;
        };
        return switch (input) {
            case Matrix.Sparse(int rows, int columns, int[] starts, int[] indices, double[] values) ->
                new Matrix.Sparse(rows, columns, starts, indices, shift.apply(values));
            case Matrix.Dense(double[][] entries) ->
                new Matrix.Dense(Arrays.stream(entries).map(shift).toArray(double[][]::new));
        };
    }

    /** A copy of this view with each entry multiplied by the scales of its row and its column. */
    NormalisedMatrix copyScaled(double[] rowScales, double[] columnScales) {
        Matrix copy = switch (matrix) {
            case Matrix.Sparse(int rows, int columns, int[] starts, int[] indices, double[] values) -> {
                double[] scaled = new double[values.length];
                for (int i = 0; i < rows; i++) {
                    for (int k = starts[i]; k < starts[i + 1]; k++) {
                        scaled[k] = factor * values[k] * rowScales[i] * columnScales[indices[k]];
                    }
                }
                yield new Matrix.Sparse(rows, columns, starts, indices, scaled);
            }
            case Matrix.Dense(double[][] entries) -> {
                double[][] scaled = new double[entries.length][columnScales.length];
                for (int i = 0; i < entries.length; i++) {
                    for (int j = 0; j < columnScales.length; j++) {
                        scaled[i][j] = factor * entries[i][j] * rowScales[i] * columnScales[j];
                    }
                }
                yield new Matrix.Dense(scaled);
            }
        };
        return new NormalisedMatrix(copy, true, false, workers);
    }

    /** The stored entries, which this view multiplies by {@link #getFactor}. */
    Matrix getMatrix() {
        return matrix;
    }

    double getFactor() {
        return factor;
    }

    int getRowCount() {
        return matrix.rows();
    }

    int getColumnCount() {
        return matrix.columns();
    }

    PayoffScale getScale() {
        return payoffScale;
    }

    WorkerPool getWorkers() {
        return workers;
    }

    /** The range of the entries, or 1 if they are all equal. */
    double getRange() {
        return extremes.getWidth() == 0 ? 1 : extremes.getWidth() * Math.abs(factor);
    }

    /** The range without penalties, which gaps are relative to. */
    double computeOrdinaryRange() {
        return payoffScale.computeOrdinaryFraction() * getRange();
    }

    /** The length in this view of 1 in the original matrix. */
    double getUnit() {
        return Math.abs(scale);
    }

    /** The cost of one exact matrix-vector pass. All costs are in units of one dense float64 entry. */
    double estimatePassCost() {
        return (double) ExactMatrixProducts.estimateCost(matrix);
    }

    /** The cost of a pass for strategies with the given support size, including the vector operations. */
    double estimatePassCost(int support) {
        double fraction = matrix instanceof Matrix.Dense ? Math.min(1, 16.0 * support / getColumnCount()) : 1;
        return fraction * estimatePassCost() + 40.0 * (getRowCount() + getColumnCount());
    }

    double getEntry(int i, int j) {
        return factor * readEntry(matrix, i, j);
    }

    /** Writes a row, or with {@code column} a column. */
    void readLine(boolean column, int index, double[] line) {
        if (column) {
            for (int i = 0; i < line.length; i++) {
                line[i] = readEntry(matrix, i, index);
            }
        } else {
            Vectors.copy(Submatrix.readRow(matrix, index, line), line);
        }
        Vectors.scale(factor, line);
    }

    static double readEntry(Matrix matrix, int i, int j) {
        return switch (matrix) {
            case Matrix.Dense dense -> dense.entries()[i][j];
            case Matrix.Sparse sparse -> {
                int position = Arrays.binarySearch(sparse.indices(), sparse.starts()[i], sparse.starts()[i + 1], j);
                yield position < 0 ? 0 : sparse.values()[position];
            }
        };
    }

    Submatrix selectSubmatrix(int[] rows, int[] columns) {
        return new Submatrix(matrix, factor, rows, columns);
    }

    Submatrix selectAll() {
        return selectSubmatrix(
                IntStream.range(0, getRowCount()).toArray(),
                IntStream.range(0, getColumnCount()).toArray());
    }

    boolean isDenseEnoughToPack() {
        return (double) getRowCount() * getColumnCount() < PackedMatrixProducts.SPEEDUP / 2.0 * estimatePassCost();
    }

    /** Whether a 16-bit copy of {@code part} would be faster than the float64 matrix, and fits in the heap. */
    boolean shouldPack(Submatrix part) {
        return isDenseEnoughToPack()
                && MemoryCheck.canAllocate(
                        PackedMatrixProducts.estimateBytes(part.rows().length, part.columns().length));
    }

    /** Creates a 16-bit copy of {@code part}, reusing the memory of the previous copy. */
    MatrixProducts createPackedSweep(Submatrix part) {
        releasePackedSweep();
        packed = new PackedMatrixProducts(part, extremes, workers);
        return packed;
    }

    /** Releases the memory of the last 16-bit copy. */
    void releasePackedSweep() {
        if (packed != null) {
            packed.releaseBuffer();
            packed = null;
        }
    }

    StrategyPair evaluatePair(double[] x, double[] y) {
        StrategyPair pair = new StrategyPair(x, y, new double[x.length], new double[y.length]);
        sweep.multiplyBoth(y, pair.rowPayoffs(), x, pair.columnPayoffs());
        return pair;
    }

    double[] multiplyRight(double[] y) {
        double[] product = new double[getRowCount()];
        sweep.multiplyRight(y, product);
        return product;
    }

    double[] multiplyLeft(double[] x) {
        double[] product = new double[getColumnCount()];
        sweep.multiplyLeft(x, product);
        return product;
    }

    /** The largest sum of absolute terms among the payoffs of some strategies that lie between the pair's bounds. */
    double computeBoundMagnitude(StrategyPair pair) {
        double lower = pair.computeLowerBound();
        double upper = pair.computeUpperBound();
        DoubleStream rowSums = IntStream.range(0, getRowCount())
                .filter(i -> pair.rowPayoffs()[i] >= Math.min(lower, upper))
                .limit(MAX_MAGNITUDE_SAMPLES)
                .mapToDouble(i -> sumAbsolute(pair.y(), j -> getEntry(i, j)));
        DoubleStream columnSums = IntStream.range(0, getColumnCount())
                .filter(j -> pair.columnPayoffs()[j] <= Math.max(lower, upper))
                .limit(MAX_MAGNITUDE_SAMPLES)
                .mapToDouble(j -> sumAbsolute(pair.x(), i -> getEntry(i, j)));
        return DoubleStream.concat(rowSums, columnSums).max().orElse(0);
    }

    private static double sumAbsolute(double[] weights, IntToDoubleFunction entries) {
        double sum = 0;
        for (int k = 0; k < weights.length; k++) {
            sum += weights[k] > 0 ? weights[k] * Math.abs(entries.applyAsDouble(k)) : 0;
        }
        return sum;
    }

    /** Converts a value of this view to the scale and sign of the original matrix. */
    Figure toOriginalScale(Figure figure) {
        return figure.times(1 / scale).plus(centre);
    }

    double[] toOriginalScale(double[] values) {
        return Arrays.stream(values).map(value -> value * (1 / scale) + centre).toArray();
    }
}
