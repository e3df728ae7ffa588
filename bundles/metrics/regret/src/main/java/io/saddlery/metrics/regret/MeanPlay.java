package io.saddlery.metrics.regret;

import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.gap.SplitBuffers;

/** Reads a round's play as one vector z = (x, y), with the mean in place of a mixed strategy. */
final class MeanPlay {
    private final SplitBuffers buffers;
    private final double[] joint;

    MeanPlay(Game game) {
        buffers = SplitBuffers.of(game);
        joint = new double[buffers.x().length + buffers.y().length];
    }

    int getDimension() {
        return joint.length;
    }

    /** Returns z in a buffer that the next call overwrites. */
    double[] joinMeans(Strategy x, Strategy y) {
        x.mean(buffers.x());
        y.mean(buffers.y());
        buffers.join(joint);
        return joint;
    }
}
