package io.saddlery.engine.internal.metric;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import java.util.Arrays;

/** Samples the play of a low-dimensional game for plotting, most densely at the start, where it moves most. */
public final class TrajectorySampler implements OptionalObserver {
    private static final int MAX_DIMENSION = 3;
    private static final int MAX_SAMPLES = 300;

    private final long horizon;
    private final double[][] rows;
    private final double[] meanX;
    private final double[] meanY;
    private int rowCount;
    private long nextRound = 1;

    public TrajectorySampler(Game game, long horizon) {
        this.horizon = horizon;
        meanX = new double[game.x().dimension()];
        meanY = new double[game.y().dimension()];
        rows = new double[isPlottable(game) ? (int) Math.min(MAX_SAMPLES, horizon) : 0]
                [1 + meanX.length + meanY.length];
    }

    static boolean isPlottable(Game game) {
        return Math.max(game.x().dimension(), game.y().dimension()) <= MAX_DIMENSION;
    }

    @Override
    public boolean isEnabled() {
        return rows.length > 0;
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        if (round != nextRound || rowCount == rows.length) {
            return;
        }
        x.mean(meanX);
        y.mean(meanY);
        double[] row = rows[rowCount++];
        row[0] = (double) round;
        System.arraycopy(meanX, 0, row, 1, meanX.length);
        System.arraycopy(meanY, 0, row, 1 + meanX.length, meanY.length);
        double fraction = (rowCount + 1.0) / rows.length;
        nextRound = Math.max(round + 1, Math.round(horizon * fraction * fraction));
    }

    /** Returns one row for each sample: the round, then x, then y. */
    public double[][] getRows() {
        return Arrays.copyOf(rows, rowCount);
    }

    @Override
    public void persist(State state) {
        rowCount = state.count("size", rowCount);
        nextRound = state.count("next", nextRound);
        state.array("rows", getRows());
    }
}
