package io.saddlery.games.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.WorkerPool;
import io.saddlery.api.game.Payoff;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.ExactMatrixProducts;

/** The payoff of a matrix game and its gradients. Not thread-safe. */
final class MatrixPayoff implements Payoff {
    /** Below this many entries, recomputing a product is faster than a cache look-up. */
    private static final long MIN_CACHED_ENTRIES = 400;

    private final MatrixSchedule schedule;
    private final ProductCache cacheX;
    private final ProductCache cacheY;
    private final boolean cacheEnabled;
    private final double[] meanX;
    private final double[] meanY;
    private final double[] gradientBuffer;
    private final ExactMatrixProducts sweep;

    MatrixPayoff(MatrixSchedule schedule, ProductCache cacheX, ProductCache cacheY, WorkerPool workers) {
        this.schedule = schedule;
        this.cacheX = cacheX;
        this.cacheY = cacheY;
        sweep = new ExactMatrixProducts(schedule.getPrototype(), 1, workers);
        cacheEnabled = (long) schedule.getRowCount() * schedule.getColumnCount() >= MIN_CACHED_ENTRIES;
        meanX = new double[schedule.getRowCount()];
        meanY = new double[schedule.getColumnCount()];
        gradientBuffer = new double[schedule.getRowCount()];
    }

    @Override
    public double value(long round, double[] x, double[] y) {
        int row = findVertex(x);
        int column = row < 0 ? -1 : findVertex(y);
        if (column >= 0 && schedule.getMatrix(round) instanceof Matrix.Dense(double[][] entries)) {
            return schedule.getFactor(round) * entries[row][column];
        }
        gradient(round, Seat.X, y, gradientBuffer);
        return Vectors.dot(x, gradientBuffer);
    }

    /** Returns i if the point is the unit vector eᵢ, and otherwise −1. */
    private static int findVertex(double[] point) {
        int vertex = -1;
        for (int i = 0; i < point.length; i++) {
            if (point[i] != 0) {
                if (point[i] != 1 || vertex >= 0) {
                    return -1;
                }
                vertex = i;
            }
        }
        return vertex;
    }

    @Override
    public double expected(long round, Strategy x, Strategy y) {
        return value(round, computeMean(Seat.X, x), computeMean(Seat.Y, y));
    }

    /** The strategy's mean, valid until the next call. */
    double[] computeMean(Seat seat, Strategy strategy) {
        if (strategy.isPure()) {
            return strategy.atom(0);
        }
        double[] mean = seat.pick(meanX, meanY);
        strategy.mean(mean);
        return mean;
    }

    @Override
    public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
        if (readCache(round, Seat.X, y, gx)) {
            gradient(round, Seat.Y, x, gy);
        } else if (readCache(round, Seat.Y, x, gy)) {
            gradient(round, Seat.X, y, gx);
        } else {
            prepareSweep(round).multiplyBoth(y, gx, x, gy);
            writeCache(round, Seat.X, y, gx);
            writeCache(round, Seat.Y, x, gy);
        }
    }

    /** The gradient of f in one player's coordinates, which depends only on the opponent. */
    void gradient(long round, Seat seat, double[] opponent, double[] out) {
        if (readCache(round, seat, opponent, out)) {
            return;
        }
        if (seat == Seat.X) {
            prepareSweep(round).multiplyRight(opponent, out);
        } else {
            prepareSweep(round).multiplyLeft(opponent, out);
        }
        writeCache(round, seat, opponent, out);
    }

    private boolean readCache(long round, Seat seat, double[] opponent, double[] out) {
        return cacheEnabled && seat.pick(cacheX, cacheY).readProduct(schedule.getLabel(round), opponent, out);
    }

    private void writeCache(long round, Seat seat, double[] opponent, double[] gradient) {
        if (cacheEnabled) {
            seat.pick(cacheX, cacheY).storeProduct(schedule.getLabel(round), opponent, gradient);
        }
    }

    private ExactMatrixProducts prepareSweep(long round) {
        sweep.setMatrix(schedule.getMatrix(round), schedule.getFactor(round));
        return sweep;
    }
}
