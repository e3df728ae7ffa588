package io.saddlery.oracles.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.GaussJordanPivots;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The simplex tableau of a game that can grow: minimise v subject to Ay + s = v, Σy = 1 and y, s ≥ 0. Rows maximise.
 * Constraint 0 is Σy = 1 and variable 0 is v, so strategy indices start at 1 inside this class.
 */
final class Tableau {
    /** A basis is repaired by dropping directions whose pivot is below this. */
    private static final double MIN_PIVOT = 1e-15;
    /** A crash basis avoids pivots below this. */
    private static final double MIN_CRASH_PIVOT = 1e-7;

    /** The basic variables with their values, or the nonbasic ones with their reduced costs. */
    static final class Side {
        /** Constraint i's slack is labelled i, and variable j is labelled ~j. */
        int[] labels = new int[4];

        double[] values = new double[4];
        int size = 1;
        /** The position that holds v, or the slack of Σy = 1, and never changes. */
        int fixedPosition;

        private void addLabel(int label) {
            if (size == labels.length) {
                labels = Arrays.copyOf(labels, 2 * size);
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size] = 0;
            labels[size++] = label;
        }

        private int findPosition(int label) {
            int position = 0;
            while (position < size && labels[position] != label) {
                position++;
            }
            return position;
        }

        /** The last position moves into this one. */
        private void removePosition(int position) {
            size--;
            labels[position] = labels[size];
            values[position] = values[size];
            fixedPosition = fixedPosition == size ? position : fixedPosition;
        }
    }

    final Side basic = new Side();
    final Side nonbasic = new Side();
    private final WorkerPool workers;
    private final BooleanSupplier stopped;
    private double[][] original;
    private double[][] table;
    private double work;

    /** Creates a tableau that has no basis until {@link #buildCrashBasis} is called. */
    Tableau(double[][] payoffs, WorkerPool workers, BooleanSupplier stopped) {
        this.workers = workers;
        this.stopped = stopped;
        int columns = payoffs[0].length;
        original = new double[payoffs.length + 1][columns + 8];
        table = new double[payoffs.length + 1][columns + 8];
        Arrays.fill(original[0], 1, columns + 1, 1);
        for (int i = 1; i <= payoffs.length; i++) {
            original[i][0] = -1;
            System.arraycopy(payoffs[i - 1], 0, original[i], 1, columns);
            basic.addLabel(i);
        }
        for (int j = 1; j <= columns; j++) {
            nonbasic.addLabel(~j);
        }
    }

    /** The number of entries that pivots and additions have processed. */
    double getOperationCount() {
        return work;
    }

    int getRowCount() {
        return basic.size - 1;
    }

    int getColumnCount() {
        return nonbasic.size - 1;
    }

    /** Adds a row strategy, given its payoffs against the columns so far. */
    void addRow(double[] payoffs) {
        int i = basic.size;
        if (i == table.length) {
            table = Arrays.copyOf(table, 2 * i);
            original = Arrays.copyOf(original, 2 * i);
        }
        original[i] = new double[table[0].length];
        table[i] = new double[table[0].length];
        original[i][0] = -1;
        System.arraycopy(payoffs, 0, original[i], 1, getColumnCount());
        addRowInBasis(original[i], table[i]);
        basic.addLabel(i);
        work += (double) basic.size * nonbasic.size;
    }

    void addColumn(double[] payoffs) {
        int j = nonbasic.size;
        double[] column = new double[basic.size];
        column[0] = 1;
        System.arraycopy(payoffs, 0, column, 1, getRowCount());
        double[] inBasis = new double[basic.size];
        addColumnInBasis(column, inBasis);
        for (int i = 0; i < basic.size; i++) {
            if (j == table[i].length) {
                table[i] = Arrays.copyOf(table[i], j + j / 2);
                original[i] = Arrays.copyOf(original[i], j + j / 2);
            }
            original[i][j] = column[i];
            table[i][j] = inBasis[i];
        }
        nonbasic.addLabel(~j);
        work += (double) basic.size * nonbasic.size;
    }

    /** Removes a row that is not in the basis. The last row takes its index. */
    void removeRow(int row) {
        int position = basic.findPosition(row + 1);
        basic.removePosition(position);
        table[position] = table[basic.size];
        original[row + 1] = original[basic.size];
        replaceLabel(basic.size, row + 1);
    }

    void removeColumn(int column) {
        int position = nonbasic.findPosition(~(column + 1));
        nonbasic.removePosition(position);
        for (int i = 0; i < basic.size; i++) {
            table[i][position] = table[i][nonbasic.size];
            original[i][column + 1] = original[i][nonbasic.size];
            table[i][nonbasic.size] = 0;
        }
        replaceLabel(~nonbasic.size, ~(column + 1));
    }

    private void replaceLabel(int from, int to) {
        for (Side side : List.of(basic, nonbasic)) {
            int position = side.findPosition(from);
            if (position < side.size) {
                side.labels[position] = to;
            }
        }
    }

    /** Which rows are binding. */
    boolean[] findBindingRows() {
        boolean[] rows = new boolean[getRowCount()];
        for (int l = 0; l < nonbasic.size; l++) {
            if (nonbasic.labels[l] > 0) {
                rows[nonbasic.labels[l] - 1] = true;
            }
        }
        return rows;
    }

    boolean[] findBasicColumns() {
        boolean[] columns = new boolean[getColumnCount()];
        for (int k = 0; k < basic.size; k++) {
            if (~basic.labels[k] > 0) {
                columns[~basic.labels[k] - 1] = true;
            }
        }
        return columns;
    }

    /** Adds a vector over the constraints, expressed in the basis, to one over the basic positions. */
    private void addColumnInBasis(double[] vector, double[] out) {
        double[] binding = new double[nonbasic.size];
        for (int l = 0; l < binding.length; l++) {
            binding[l] = nonbasic.labels[l] >= 0 ? vector[nonbasic.labels[l]] : 0;
        }
        for (int k = 0; k < basic.size; k++) {
            int label = basic.labels[k];
            out[k] += (label >= 0 ? vector[label] : 0) + Vectors.dot(table[k], binding, binding.length);
        }
    }

    /** Adds a vector over the variables, expressed in the basis, to one over the nonbasic positions. */
    private void addRowInBasis(double[] vector, double[] out) {
        for (int l = 0; l < nonbasic.size; l++) {
            out[l] += nonbasic.labels[l] < 0 ? vector[~nonbasic.labels[l]] : 0;
        }
        for (int k = 0; k < basic.size; k++) {
            if (basic.labels[k] < 0) {
                addScaled(-vector[~basic.labels[k]], table[k], out);
            }
        }
    }

    private void addScaled(double factor, double[] from, double[] to) {
        Vectors.addScaled(factor, from, to, nonbasic.size);
    }

    /**
     * Writes the rate at which each value of the other side decreases as the variable at {@code position} increases.
     */
    void readRates(Side side, int position, double[] out) {
        if (side == nonbasic) {
            for (int k = 0; k < basic.size; k++) {
                out[k] = table[k][position];
            }
        } else {
            for (int l = 0; l < nonbasic.size; l++) {
                out[l] = -table[position][l];
            }
        }
    }

    void pivot(int row, int column) {
        GaussJordanPivots.pivot(table, basic.size, nonbasic.size, row, column, workers);
        double value = basic.values[row];
        double cost = nonbasic.values[column];
        basic.values[row] = 0;
        nonbasic.values[column] = 0;
        for (int k = 0; k < basic.size; k++) {
            basic.values[k] += value * table[k][column];
        }
        addScaled(-cost, table[row], nonbasic.values);
        swapLabels(row, column);
        work += (basic.size + 64.0) * (nonbasic.size + 64.0);
    }

    private void swapLabels(int row, int column) {
        int label = basic.labels[row];
        basic.labels[row] = nonbasic.labels[column];
        nonbasic.labels[column] = label;
    }

    /** One step of iterative refinement, which also undoes any perturbation. Returns the residual that it found. */
    double refineSolution() {
        double[] y = readVariables();
        double[] x = readMultipliers();
        double[] primal = new double[basic.size];
        double[] dual = new double[nonbasic.size];
        primal[0] = 1;
        dual[0] = 1;
        for (int i = 0; i < basic.size; i++) {
            primal[i] -= Vectors.dot(original[i], y, y.length);
            if (x[i] != 0) {
                addScaled(x[i], original[i], dual);
            }
        }
        for (int k = 0; k < basic.size; k++) {
            if (basic.labels[k] >= 0) {
                primal[basic.labels[k]] -= basic.values[k];
            }
        }
        for (int l = 0; l < nonbasic.size; l++) {
            if (nonbasic.labels[l] < 0) {
                dual[~nonbasic.labels[l]] -= nonbasic.values[l];
            }
        }
        addColumnInBasis(primal, basic.values);
        addRowInBasis(dual, nonbasic.values);
        return Math.hypot(Vectors.norm(primal), Vectors.norm(dual));
    }

    /** Builds a basis from the first {@code count} rows and columns, skipping those that are nearly dependent. */
    void buildCrashBasis(int count) {
        int[] first = IntStream.rangeClosed(1, count).toArray();
        rebuildTable(first, first, MIN_CRASH_PIVOT);
    }

    /** Recomputes the table for the current basis, skipping singular directions. */
    void rebuildTable() {
        int[] rows = Arrays.stream(nonbasic.labels, 0, nonbasic.size)
                .filter(label -> label > 0)
                .toArray();
        int[] columns = Arrays.stream(basic.labels, 0, basic.size)
                .map(label -> ~label)
                .filter(j -> j > 0)
                .toArray();
        rebuildTable(rows, columns, MIN_PIVOT);
        work += 0.2 * rows.length * basic.size * nonbasic.size;
    }

    private void rebuildTable(int[] rows, int[] columns, double threshold) {
        for (int i = 0; i < basic.size; i++) {
            System.arraycopy(original[i], 0, table[i], 0, nonbasic.size);
        }
        Arrays.setAll(basic.labels, i -> i);
        Arrays.setAll(nonbasic.labels, j -> ~j);
        Arrays.fill(basic.values, 0);
        Arrays.fill(nonbasic.values, 0);
        basic.fixedPosition = rows[0];
        nonbasic.fixedPosition = columns[0];
        pivot(0, nonbasic.fixedPosition);
        pivot(basic.fixedPosition, 0);
        boolean[] open = new boolean[nonbasic.size];
        for (int k = 1; k < columns.length; k++) {
            open[columns[k]] = true;
        }
        int[] listed = Arrays.copyOfRange(rows, 1, rows.length);
        int[] chosen =
                GaussJordanPivots.pivotAll(table, basic.size, nonbasic.size, listed, open, threshold, workers, stopped);
        for (int k = 0; k < listed.length; k++) {
            if (chosen[k] >= 0) {
                swapLabels(listed[k], chosen[k]);
            }
        }
        refineSolution();
    }

    private double[] readVariables() {
        double[] y = new double[nonbasic.size];
        for (int k = 0; k < basic.size; k++) {
            if (basic.labels[k] < 0) {
                y[~basic.labels[k]] = basic.values[k];
            }
        }
        return y;
    }

    private double[] readMultipliers() {
        double[] x = new double[basic.size];
        for (int l = 0; l < nonbasic.size; l++) {
            if (nonbasic.labels[l] >= 0) {
                x[nonbasic.labels[l]] = nonbasic.values[l];
            }
        }
        return x;
    }

    double[] computeRowStrategy() {
        return Probabilities.normalise(Arrays.copyOfRange(readMultipliers(), 1, basic.size));
    }

    double[] computeColumnStrategy() {
        return Probabilities.normalise(Arrays.copyOfRange(readVariables(), 1, nonbasic.size));
    }
}
