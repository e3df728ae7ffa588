package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.game.AffineOperator;
import io.saddlery.api.game.Game;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/** Detects when f_t − f_{t−1} is linear, so that its extremes can be computed exactly. */
final class LinearChangeDetector {
    private final boolean bilinear;
    private final int dimensionX;
    private final int dimension;

    // Two instances, because a matrix is valid only until its operator's next call.
    private final Optional<AffineOperator> current;
    private final Optional<AffineOperator> previous;

    LinearChangeDetector(Capabilities game) {
        bilinear = game.has(Property.BILINEAR);
        Game rules = game.require(Game.KEY);
        dimensionX = rules.x().dimension();
        dimension = dimensionX + rules.y().dimension();
        current = game.find(AffineOperator.KEY);
        previous = game.find(AffineOperator.KEY);
    }

    /** Whether the change from the previous round is linear in one player's coordinates. */
    boolean isLinear(long round, Seat seat) {
        return bilinear
                || (seat == Seat.X
                        ? isBlockUnchanged(round, 0, dimensionX)
                        : isBlockUnchanged(round, dimensionX, dimension));
    }

    /** Whether the change from the previous round is jointly linear in x and y. */
    boolean isLinear(long round) {
        return isBlockUnchanged(round, 0, dimension);
    }

    private boolean isBlockUnchanged(long round, int from, int to) {
        if (current.isEmpty() || previous.isEmpty()) {
            return false;
        }
        double[][] earlier = previous.get().matrix(round - 1);
        double[][] later = current.get().matrix(round);
        for (int i = from; i < to; i++) {
            if (!Vectors.areEqual(earlier[i], from, later[i], from, to - from)) {
                return false;
            }
        }
        return true;
    }
}
