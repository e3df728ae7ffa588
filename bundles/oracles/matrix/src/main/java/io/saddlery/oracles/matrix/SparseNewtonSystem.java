package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.QuasiDefiniteFactor;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** Solves a Newton system by a sparse factorisation. The two sums are imposed through a Schur complement. */
final class SparseNewtonSystem implements NewtonSystem {
    private final QuasiDefiniteFactor factor;
    private final BooleanSupplier stopped;
    private final int rowCount;
    /** The solutions for a right-hand side of ones in the rows, and in the columns. */
    private final double[] rowSolution;

    private final double[] columnSolution;
    private double rowsByRows;
    private double rowsByColumns;
    private double columnsByRows;
    private double columnsByColumns;

    /** {@code factor} is that of −A. */
    SparseNewtonSystem(QuasiDefiniteFactor factor, int rowCount, int columnCount, BooleanSupplier stopped) {
        this.factor = factor;
        this.stopped = stopped;
        this.rowCount = rowCount;
        rowSolution = new double[rowCount + columnCount];
        columnSolution = new double[rowCount + columnCount];
    }

    @Override
    public void setScales(double[] rowScales, double[] columnScales) {
        double[] diagonal = new double[rowSolution.length];
        for (int k = 0; k < diagonal.length; k++) {
            diagonal[k] = k < rowCount ? 1 / rowScales[k] : -1 / columnScales[k - rowCount];
            rowSolution[k] = k < rowCount ? 1 : 0;
            columnSolution[k] = 1 - rowSolution[k];
        }
        factor.factor(diagonal, stopped);
        factor.solve(rowSolution);
        factor.solve(columnSolution);
        rowsByRows = Vectors.sum(rowSolution, rowCount);
        columnsByRows = sumColumns(rowSolution);
        rowsByColumns = Vectors.sum(columnSolution, rowCount);
        columnsByColumns = sumColumns(columnSolution);
    }

    private double sumColumns(double[] vector) {
        return Vectors.sum(Arrays.copyOfRange(vector, rowCount, vector.length));
    }

    @Override
    public Direction solve(double[] f, double[] g) {
        double[] step = Arrays.copyOf(f, rowSolution.length);
        for (int j = 0; j < g.length; j++) {
            step[rowCount + j] = -g[j];
        }
        factor.solve(step);
        double rowSum = Vectors.sum(step, rowCount);
        double columnSum = sumColumns(step);
        double determinant = rowsByRows * columnsByColumns - rowsByColumns * columnsByRows;
        Vectors.addScaled((rowsByColumns * columnSum - columnsByColumns * rowSum) / determinant, rowSolution, step);
        Vectors.addScaled((columnsByRows * rowSum - rowsByRows * columnSum) / determinant, columnSolution, step);
        return new Direction(Arrays.copyOf(step, rowCount), Arrays.copyOfRange(step, rowCount, step.length));
    }
}
