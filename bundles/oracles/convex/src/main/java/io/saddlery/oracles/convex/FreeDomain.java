package io.saddlery.oracles.convex;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;

/** The unconstrained space. */
record FreeDomain(int dimension) implements Domain {
    @Override
    public String name() {
        return "free";
    }

    @Override
    public double diameter() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public double[] start() {
        return new double[dimension];
    }

    @Override
    public double violation(double[] point) {
        return 0;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(Projection.KEY, _ -> {});
        offers.supply(ConstraintSet.KEY, () -> ConstraintSet.ofBall(dimension, Double.POSITIVE_INFINITY));
        offers.deny(LinearOracle.KEY, "a linear function has no minimum on a free domain");
    }
}
