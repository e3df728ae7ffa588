package io.saddlery.oracles.convex;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.numerics.SimplexProjection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The probability simplex. */
record SimplexDomain(int dimension) implements Domain {
    @Override
    public String name() {
        return "simplex";
    }

    @Override
    public double diameter() {
        return dimension == 1 ? 0 : Math.sqrt(2);
    }

    @Override
    public double[] start() {
        return Vectors.filled(dimension, 1.0 / dimension);
    }

    @Override
    public double violation(double[] point) {
        double minWeight = 0;
        for (double weight : point) {
            if (weight < minWeight) {
                minWeight = weight;
            }
        }
        return Math.max(Math.abs(Vectors.sum(point) - 1), -minWeight);
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Simplex.KEY, new Simplex(dimension));
        offers.supply(
                Box.BOUNDS,
                () -> new Box(Vectors.filled(dimension, dimension == 1 ? 1 : 0), Vectors.filled(dimension, 1)));
        offers.supply(Projection.KEY, () -> new SimplexProjection(dimension));
        offers.share(LinearOracle.KEY, (cost, out) -> {
            int best = Vectors.argMin(cost);
            Arrays.fill(out, 0);
            out[best] = 1;
        });
    }
}
