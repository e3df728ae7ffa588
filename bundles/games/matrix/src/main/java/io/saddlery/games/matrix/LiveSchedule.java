package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Offers;
import io.saddlery.api.RunFailure;
import io.saddlery.api.State;
import io.saddlery.api.game.LiveInput;
import io.saddlery.numerics.Vectors;
import java.util.List;

/** A schedule of matrices from live input, one for each round. The last two are kept, for metrics that compare them. */
final class LiveSchedule implements MatrixSchedule, LiveInput {
    private final Matrix.Dense latest;
    private final Matrix.Dense previous;
    private final double sign;
    private long latestRound;

    /** Not saved, since the next input replaces {@link #previous} before it is used. */
    private long previousRound = -1;

    LiveSchedule(int rows, int columns, double sign) {
        latest = new Matrix.Dense(new double[rows][columns]);
        previous = new Matrix.Dense(new double[rows][columns]);
        this.sign = sign;
    }

    @Override
    public List<String> inputKeys() {
        return List.of("matrix");
    }

    @Override
    public boolean accept(long round, String kind, double[][] entries) {
        Matrices.validateEntries("", entries, getRowCount(), getColumnCount());
        for (int i = 0; i < entries.length; i++) {
            Vectors.copy(latest.entries()[i], previous.entries()[i]);
            Vectors.copy(entries[i], latest.entries()[i]);
        }
        previousRound = latestRound;
        latestRound = round;
        return true;
    }

    @Override
    public Matrix getPrototype() {
        return latest;
    }

    @Override
    public Matrix getMatrix(long round) {
        if (round != latestRound && round != previousRound) {
            throw new RunFailure("round " + round
                    + " was requested, but a live matrix game keeps only its last two rounds, up to " + latestRound);
        }
        return round == latestRound ? latest : previous;
    }

    @Override
    public double getFactor(long round) {
        return sign;
    }

    @Override
    public long getLabel(long round) {
        return round;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(LiveInput.KEY, this);
    }

    @Override
    public void persist(State state) {
        state.array("matrix", latest.entries());
        latestRound = state.count("round", latestRound);
    }
}
