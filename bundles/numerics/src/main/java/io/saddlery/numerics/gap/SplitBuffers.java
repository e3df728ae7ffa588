package io.saddlery.numerics.gap;

import io.saddlery.api.game.Game;

/** Buffers for the x and the y of a joint vector z = (x, y). */
public final class SplitBuffers {
    private final double[] x;
    private final double[] y;

    private SplitBuffers(int sizeX, int sizeY) {
        x = new double[sizeX];
        y = new double[sizeY];
    }

    public static SplitBuffers of(Game game) {
        return new SplitBuffers(game.x().dimension(), game.y().dimension());
    }

    public double[] x() {
        return x;
    }

    public double[] y() {
        return y;
    }

    public void split(double[] z) {
        System.arraycopy(z, 0, x, 0, x.length);
        System.arraycopy(z, x.length, y, 0, y.length);
    }

    public void join(double[] z) {
        System.arraycopy(x, 0, z, 0, x.length);
        System.arraycopy(y, 0, z, x.length, y.length);
    }
}
