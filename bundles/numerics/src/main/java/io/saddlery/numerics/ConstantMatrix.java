package io.saddlery.numerics;

import io.saddlery.numerics.jit.KernelSelector;
import java.util.Optional;

/**
 * A square matrix that is multiplied many times and never modified. Rows that are too short for the vector kernel of
 * {@link Vectors#dot} are also stored by column, so that one pass computes twelve entries of a product. It is
 * thread-safe.
 */
public final class ConstantMatrix {
    /** The rows in a panel: three vectors of four lanes. */
    static final int PANEL_HEIGHT = 12;

    private static final KernelSelector SELECTOR = new KernelSelector(20_000_000, 1, ConstantMatrix::createBenchmark);

    private final double[][] rows;

    /** Each panel's columns in order; empty unless the matrix is small and fills a vector. */
    private final double[] panels;

    /** Keeps a reference to {@code rows}. */
    public ConstantMatrix(double[][] rows) {
        this.rows = rows;
        int size = rows.length >= 4 && rows.length < Vectors.MIN_KERNEL_LENGTH ? rows.length : 0;
        int height = Math.ceilDiv(size, PANEL_HEIGHT) * PANEL_HEIGHT;
        panels = new double[size * height];
        for (int i = 0; i < height; i++) {
            double[] row = rows[findVectorStart(i / 4 * 4, size) + i % 4];
            for (int j = 0; j < size; j++) {
                panels[(i / PANEL_HEIGHT * size + j) * PANEL_HEIGHT + i % PANEL_HEIGHT] = row[j];
            }
        }
    }

    /** A vector that would pass the last row is moved back, and repeats rows of the one before it. */
    static int findVectorStart(int firstRow, int size) {
        return Math.min(firstRow, size - 4);
    }

    /** out = M x, with the same bits as {@link Vectors#multiply}. */
    public void multiply(double[] x, double[] out) {
        if (panels.length > 0 && SELECTOR.isVectorSelected()) {
            multiplyPanels(x, out);
        } else {
            SELECTOR.addWork(panels.length);
            Vectors.multiply(rows, x, out);
        }
    }

    void multiplyPanels(double[] x, double[] out) {
        for (int first = 0; first < rows.length; first += PANEL_HEIGHT) {
            VectorArrayKernels.multiplyPanel(panels, first * rows.length, x, rows.length, out, first);
        }
    }

    private static Optional<KernelSelector.Benchmark> createBenchmark() {
        if (!Simd.isAvailable() || VectorArrayKernels.getLaneCount() < 4) {
            return Optional.empty();
        }
        ConstantMatrix matrix = new ConstantMatrix(new double[PANEL_HEIGHT][PANEL_HEIGHT]);
        double[] out = new double[PANEL_HEIGHT];
        return Optional.of(vector -> {
            for (double[] x : matrix.rows) {
                if (vector) {
                    matrix.multiplyPanels(x, out);
                } else {
                    Vectors.multiply(matrix.rows, x, out);
                }
            }
        });
    }
}
