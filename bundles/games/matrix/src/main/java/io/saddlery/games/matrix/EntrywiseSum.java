package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.State;
import io.saddlery.numerics.CompensatedVector;
import java.util.Arrays;

/** An entrywise sum of rounds, for schedules that do not keep past matrices. */
final class EntrywiseSum implements MatrixSchedule.Sum {
    private final MatrixSchedule source;
    private final CompensatedVector[] sums;
    private final double[] row;
    private final Matrix.Dense total;
    private long version;
    private long totalVersion;

    EntrywiseSum(MatrixSchedule source) {
        this.source = source;
        sums = new CompensatedVector[source.getRowCount()];
        Arrays.setAll(sums, _ -> new CompensatedVector(source.getColumnCount()));
        row = new double[source.getColumnCount()];
        total = new Matrix.Dense(new double[source.getRowCount()][source.getColumnCount()]);
    }

    @Override
    public void add(long round, double weight) {
        for (int i = 0; i < sums.length; i++) {
            Arrays.fill(row, 0);
            Matrices.addRow(source.getFactor(round), source.getMatrix(round), i, row);
            sums[i].add(weight, row);
        }
        version++;
    }

    @Override
    public void clear() {
        for (CompensatedVector sum : sums) {
            sum.clear();
        }
        version++;
    }

    @Override
    public Matrix getPrototype() {
        return total;
    }

    @Override
    public synchronized Matrix getMatrix(long round) {
        for (int i = 0; i < sums.length && totalVersion != version; i++) {
            sums[i].copyTo(total.entries()[i]);
        }
        totalVersion = version;
        return total;
    }

    @Override
    public double getFactor(long round) {
        return 1;
    }

    @Override
    public long getLabel(long round) {
        return version;
    }

    @Override
    public void persist(State state) {
        for (int i = 0; i < sums.length; i++) {
            state.part("row" + i, sums[i]);
        }
        version++;
    }
}
