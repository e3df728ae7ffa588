package io.saddlery.learners.experts;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Operator;
import io.saddlery.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * The linearised gap max_v ⟨F_t(z), z − v⟩ at the mean z of a play, which bounds the duality gap of a convex-concave
 * game. On a domain with no linear oracle, v ranges over the unit ball around z.
 */
final class LinearisedGap implements ExpertLoss {
    private final Operator operator;
    private final PlayerGap x;
    private final PlayerGap y;

    private static final class PlayerGap {
        final @Nullable LinearOracle linearOracle;
        final double[] mean;
        final double[] gradient;
        final double[] vertex;

        PlayerGap(Capabilities game, Seat seat) {
            Domain domain = game.require(Game.KEY).domain(seat);
            linearOracle = game.of(domain).find(LinearOracle.KEY).orElse(null);
            mean = new double[domain.dimension()];
            gradient = mean.clone();
            vertex = mean.clone();
        }

        double computeGap() {
            if (linearOracle == null) {
                return Vectors.norm(gradient);
            }
            linearOracle.minimise(gradient, vertex);
            return Vectors.dot(gradient, mean) - Vectors.dot(gradient, vertex);
        }
    }

    LinearisedGap(Capabilities game) {
        operator = game.require(Operator.KEY);
        x = new PlayerGap(game, Seat.X);
        y = new PlayerGap(game, Seat.Y);
    }

    @Override
    public double computeLoss(long round, Strategy playX, Strategy playY) {
        playX.mean(x.mean);
        playY.mean(y.mean);
        operator.apply(round, x.mean, y.mean, x.gradient, y.gradient);
        return x.computeGap() + y.computeGap();
    }

    @Override
    public void apply(long round, double[] atX, double[] atY, double[] fx, double[] fy) {
        operator.apply(round, atX, atY, fx, fy);
    }
}
