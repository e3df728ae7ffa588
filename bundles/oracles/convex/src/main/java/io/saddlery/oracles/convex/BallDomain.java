package io.saddlery.oracles.convex;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Ball;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** A Euclidean ball about the origin. */
record BallDomain(int dimension, double radius) implements Domain {
    @Override
    public String name() {
        return "ball";
    }

    @Override
    public double diameter() {
        return 2 * radius;
    }

    @Override
    public double[] start() {
        return new double[dimension];
    }

    @Override
    public double violation(double[] point) {
        return Math.max(0, Vectors.norm(point) - radius);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Ball.KEY, new Ball(dimension, radius));
        offers.supply(Box.BOUNDS, () -> new Box(Vectors.filled(dimension, -radius), Vectors.filled(dimension, radius)));
        offers.share(Projection.KEY, this::project);
        offers.share(LinearOracle.KEY, this::minimise);
    }

    private void project(double[] point) {
        double norm = Vectors.norm(point);
        if (norm > radius) {
            Vectors.scale(radius / norm, point);
        }
    }

    private void minimise(double[] cost, double[] out) {
        double norm = Vectors.norm(cost);
        if (norm == 0) {
            Arrays.fill(out, 0);
            out[0] = radius;
            return;
        }
        for (int i = 0; i < dimension; i++) {
            out[i] = cost[i] / norm * -radius;
        }
    }
}
