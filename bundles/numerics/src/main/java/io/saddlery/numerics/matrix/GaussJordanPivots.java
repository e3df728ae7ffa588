package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Gauss–Jordan pivots on a tableau, each of which exchanges a row's variable with a column's. */
public final class GaussJordanPivots {
    private static final int MIN_PARALLEL_ENTRIES = 1 << 15;
    private static final int MIN_BLOCKED_ENTRIES = 1 << 14;
    private static final int PANEL_ROWS = 32;

    private GaussJordanPivots() {}

    /** Pivots on ({@code row}, {@code column}), within the first {@code rows} rows and {@code columns} columns. */
    public static void pivot(double[][] tableau, int rows, int columns, int row, int column, WorkerPool workers) {
        double[] pivotRow = tableau[row];
        double inverse = 1 / pivotRow[column];
        pivotRow[column] = 1;
        Vectors.scale(inverse, pivotRow);
        int parts = (long) rows * columns < MIN_PARALLEL_ENTRIES ? 1 : Math.min(rows, workers.threadCount());
        workers.run(parts, (part, _) -> {
            for (int k = rows * part / parts, end = rows * (part + 1) / parts; k < end; k++) {
                double factor = tableau[k][column];
                if (k != row && factor != 0) {
                    tableau[k][column] = 0;
                    Vectors.addScaled(-factor, pivotRow, tableau[k], columns);
                }
            }
        });
    }

    /**
     * Pivots each of {@code pivotRows} in turn on its largest entry in an available column, unless that entry is at
     * most {@code threshold} in magnitude.
     *
     * @return the column for each pivot row, or −1
     */
    public static int[] pivotAll(
            double[][] tableau,
            int rows,
            int columns,
            int[] pivotRows,
            boolean[] availableColumns,
            double threshold,
            WorkerPool workers,
            BooleanSupplier stopped) {
        int[] pivotColumns = new int[pivotRows.length];
        Arrays.fill(pivotColumns, -1);
        if ((long) rows * columns < MIN_BLOCKED_ENTRIES) {
            for (int k = 0; k < pivotRows.length; k++) {
                pivotColumns[k] = selectPivotColumn(tableau[pivotRows[k]], availableColumns, threshold);
                if (pivotColumns[k] >= 0) {
                    pivot(tableau, rows, columns, pivotRows[k], pivotColumns[k], workers);
                }
            }
            return pivotColumns;
        }
        OuterProducts products = new OuterProducts(rows, columns, workers);
        double[][] factors = new double[PANEL_ROWS][rows];
        for (int first = 0; first < pivotRows.length && !stopped.getAsBoolean(); first += PANEL_ROWS) {
            double[][] panel = Arrays.stream(pivotRows, first, Math.min(pivotRows.length, first + PANEL_ROWS))
                    .mapToObj(i -> tableau[i])
                    .toArray(double[][]::new);
            for (int k = 0; k < panel.length; k++) {
                pivotColumns[first + k] = selectPivotColumn(panel[k], availableColumns, threshold);
                if (pivotColumns[first + k] >= 0) {
                    pivot(panel, panel.length, columns, k, pivotColumns[first + k], SerialWorkers.INSTANCE);
                }
            }
            extractFactors(
                    tableau, rows, panel, Arrays.copyOfRange(pivotColumns, first, first + panel.length), factors);
            products.subtract(tableau, factors, panel, panel.length);
        }
        return pivotColumns;
    }

    /** Moves the entries in the panel's pivot columns from the other rows to {@code factors}. */
    private static void extractFactors(
            double[][] tableau, int rows, double[][] panel, int[] pivotColumns, double[][] factors) {
        List<double[]> inside = Arrays.asList(panel);
        for (int i = 0; i < rows; i++) {
            boolean outside = !inside.contains(tableau[i]);
            for (int k = 0; k < pivotColumns.length; k++) {
                factors[k][i] = 0;
                if (outside && pivotColumns[k] >= 0) {
                    factors[k][i] = tableau[i][pivotColumns[k]];
                    tableau[i][pivotColumns[k]] = 0;
                }
            }
        }
    }

    private static int selectPivotColumn(double[] row, boolean[] availableColumns, double threshold) {
        double largest = threshold;
        int best = -1;
        for (int j = 0; j < availableColumns.length; j++) {
            if (Math.abs(row[j]) > largest && availableColumns[j]) {
                largest = Math.abs(row[j]);
                best = j;
            }
        }
        if (best >= 0) {
            availableColumns[best] = false;
        }
        return best;
    }
}
