package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/** One round of a game as a single operator on z = (x, y). */
final class RoundOperator implements MonotoneOperator {
    private final Operator operator;
    private final @Nullable AffineOperator affine;
    private final double[] x;
    private final double[] y;
    private final double[] fx;
    private final double[] fy;
    private long round;

    RoundOperator(Capabilities capabilities, Game game) {
        operator = capabilities.require(Operator.KEY);
        affine = capabilities.find(AffineOperator.KEY).orElse(null);
        x = new double[game.x().dimension()];
        y = new double[game.y().dimension()];
        fx = new double[x.length];
        fy = new double[y.length];
    }

    void setRound(long newRound) {
        round = newRound;
    }

    /** One player's block of z, valid until the next call. */
    double[] getBlock(Seat seat, double[] point) {
        double[] part = seat.pick(x, y);
        System.arraycopy(point, seat == Seat.X ? 0 : x.length, part, 0, part.length);
        return part;
    }

    @Override
    public void apply(double[] point, double[] out) {
        operator.apply(round, getBlock(Seat.X, point), getBlock(Seat.Y, point), fx, fy);
        Vectors.copy(fx, out);
        System.arraycopy(fy, 0, out, fx.length, fy.length);
    }

    /** Writes F(0), for an operator that is affine. */
    void computeOffset(double[] out) {
        if (affine == null) {
            apply(new double[out.length], out);
        } else {
            affine.offset(round, out);
        }
    }

    /** Returns the matrix of an operator that is affine but does not offer it, from its values far along each axis. */
    double[][] computeMatrix(double[] offset) {
        // At this distance the offset's rounding error is negligible, and scaling by it is exact.
        double distance = 0x1p200;
        double[][] matrix = new double[offset.length][offset.length];
        double[] point = new double[offset.length];
        double[] value = new double[offset.length];
        for (int j = 0; j < point.length; j++) {
            point[j] = distance;
            apply(point, value);
            point[j] = 0;
            for (int i = 0; i < point.length; i++) {
                matrix[i][j] = (value[i] - offset[i]) / distance;
            }
        }
        return matrix;
    }

    @Override
    public double @Nullable [][] getJacobian() {
        return affine == null ? null : affine.matrix(round);
    }
}
