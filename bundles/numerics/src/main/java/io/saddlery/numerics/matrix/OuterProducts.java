package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Simd;
import io.saddlery.numerics.jit.KernelSelector;
import java.util.Optional;

/** Adds a few dozen outer products to a matrix at once, tile by tile as in Goto and van de Geijn (2008). */
public final class OuterProducts {
    /** The maximum number of outer products in one call. */
    public static final int MAX_DEPTH = 64;

    private static final int ROWS = TileKernel.ROWS;
    private static final int WIDTH = TileKernel.COLUMNS;
    private static final int STRIP_ROWS = 8 * ROWS;
    private static final int BLOCK_COLUMNS = 512;

    private static final KernelSelector SELECTOR = new KernelSelector(100_000_000, 1, OuterProducts::createBenchmark);

    private final WorkerPool workers;

    private final int rows;
    private final int columns;
    private final double[][] leftPanels;
    private final double[][] rightPanels;

    /** Allocates storage for matrices with up to {@code rows} rows and {@code columns} columns. */
    public OuterProducts(int rows, int columns, WorkerPool workers) {

        this.workers = workers;
        this.rows = rows;
        this.columns = columns;
        leftPanels = new double[(rows + ROWS - 1) / ROWS][MAX_DEPTH * ROWS];
        rightPanels = new double[(columns + WIDTH - 1) / WIDTH][MAX_DEPTH * WIDTH];
    }

    private static Optional<KernelSelector.Benchmark> createBenchmark() {
        if (!Simd.hasFma() || Simd.getLaneCount() > TileKernel.MAX_LANES) {
            return Optional.empty();
        }
        double[][] c = new double[MAX_DEPTH][ROWS * WIDTH];
        double[] factors = new double[MAX_DEPTH * WIDTH];
        return Optional.of(vector -> {
            if (vector) {
                TileKernel.addTile(factors, factors, MAX_DEPTH / 2, c, 0, 0);
            } else {
                RowKernels.addRows(factors, c, MAX_DEPTH / 2, c[MAX_DEPTH - 1], 0, ROWS * WIDTH);
            }
        });
    }

    /** c −= Σₖ left[k] right[k]ᵀ. */
    public void subtract(double[][] c, double[][] left, double[][] right, int depth) {
        addProducts(c, -1, left, right, depth, 0, false);
    }

    /**
     * c += sign · Σₖ v[k] v[k]ᵀ in the upper triangle, from row {@code from} on. Entries below the diagonal are
     * undefined.
     */
    public void addSymmetric(double[][] c, double sign, double[][] vectors, int depth, int from) {
        addProducts(c, sign, vectors, vectors, depth, from, true);
    }

    private void addProducts(
            double[][] c, double sign, double[][] left, double[][] right, int depth, int from, boolean upper) {
        SELECTOR.addWork((long) (rows - from) * (columns - from) * depth / 8);
        if (!SELECTOR.isVectorSelected()) {
            addProductsByRow(c, sign, left, right, depth, from, upper);
            return;
        }
        for (int tile = from / WIDTH; tile < rightPanels.length; tile++) {
            int length = Math.min(WIDTH, columns - tile * WIDTH);
            for (int k = 0; k < depth; k++) {
                System.arraycopy(right[k], tile * WIDTH, rightPanels[tile], k * WIDTH, length);
            }
        }
        workers.run((rows - from + STRIP_ROWS - 1) / STRIP_ROWS, (strip, _) -> {
            int first = from + strip * STRIP_ROWS;
            int end = Math.min(rows, first + STRIP_ROWS);
            for (int k = 0; k < depth; k++) {
                for (int i = first; i < end; i++) {
                    leftPanels[i / ROWS][k * ROWS + i % ROWS] = sign * left[k][i];
                }
            }
            addStrip(c, depth, first, end, upper ? first / WIDTH : 0);
        });
    }

    private void addProductsByRow(
            double[][] c, double sign, double[][] left, double[][] right, int depth, int from, boolean upper) {
        int stripCount = (rows - from + STRIP_ROWS - 1) / STRIP_ROWS;
        ColdStart.selectWorkers(workers, (long) (rows - from) * (columns - from) * depth)
                .run(stripCount, (strip, _) -> {
                    int first = from + strip * STRIP_ROWS;
                    double[] weights = new double[MAX_DEPTH];
                    // A block of columns stays in the cache for the whole strip.
                    for (int column = upper ? first : from; column < columns; column += BLOCK_COLUMNS) {
                        for (int i = first; i < Math.min(rows, first + STRIP_ROWS); i++) {
                            for (int k = 0; k < depth; k++) {
                                weights[k] = sign * left[k][i];
                            }
                            RowKernels.addRows(
                                    weights, right, depth, c[i], column, Math.min(columns, column + BLOCK_COLUMNS));
                        }
                    }
                });
    }

    private void addStrip(double[][] c, int depth, int first, int end, int firstTile) {

        double[][] edgeTile = new double[ROWS][WIDTH];
        for (int tile = firstTile; tile < rightPanels.length; tile++) {
            int column = tile * WIDTH;
            for (int row = first; row < end; row += ROWS) {
                if (row + ROWS <= end && column + WIDTH <= columns) {
                    TileKernel.addTile(leftPanels[row / ROWS], rightPanels[tile], depth, c, row, column);
                    continue;
                }
                int length = Math.min(WIDTH, columns - column);
                for (int i = row; i < Math.min(end, row + ROWS); i++) {
                    System.arraycopy(c[i], column, edgeTile[i - row], 0, length);
                }
                TileKernel.addTile(leftPanels[row / ROWS], rightPanels[tile], depth, edgeTile, 0, 0);
                for (int i = row; i < Math.min(end, row + ROWS); i++) {
                    System.arraycopy(edgeTile[i - row], 0, c[i], column, length);
                }
            }
        }
    }
}
