package io.saddlery.numerics.gap;

import io.saddlery.api.Capabilities;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;

/** A game's operator on the joint vector z = (x, y). Not thread-safe. */
public final class JointOperator {
    private final Operator operator;
    private final SplitBuffers point;
    private final SplitBuffers image;

    public JointOperator(Capabilities game) {
        operator = game.require(Operator.KEY);
        point = SplitBuffers.of(game.require(Game.KEY));
        image = SplitBuffers.of(game.require(Game.KEY));
    }

    public void apply(long round, double[] z, double[] out) {
        point.split(z);
        operator.apply(round, point.x(), point.y(), image.x(), image.y());
        image.join(out);
    }
}
