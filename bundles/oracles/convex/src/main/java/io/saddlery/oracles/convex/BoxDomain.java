package io.saddlery.oracles.convex;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;

/** A box: a lower and an upper bound on each coordinate. */
final class BoxDomain implements Domain {
    private final double[] lower;
    private final double[] upper;

    BoxDomain(double[] lower, double[] upper) {
        this.lower = lower;
        this.upper = upper;
    }

    @Override
    public String name() {
        return "box";
    }

    @Override
    public int dimension() {
        return lower.length;
    }

    @Override
    public double diameter() {
        return Vectors.distance(lower, upper);
    }

    @Override
    public double[] start() {
        double[] point = new double[lower.length];
        project(point);
        return point;
    }

    @Override
    public double violation(double[] point) {
        double maxViolation = 0;
        for (int i = 0; i < lower.length; i++) {
            if (!(point[i] >= lower[i] && point[i] <= upper[i])) {
                maxViolation = Math.max(maxViolation, Math.max(lower[i] - point[i], point[i] - upper[i]));
            }
        }
        return maxViolation;
    }

    @Override
    public void offer(Offers offers) {
        Box box = new Box(lower, upper);
        offers.share(Box.BOUNDS, box);
        offers.share(Box.DOMAIN, box);
        offers.share(Projection.KEY, this::project);
        offers.share(LinearOracle.KEY, this::minimise);
    }

    void project(double[] point) {
        for (int i = 0; i < lower.length; i++) {
            // Comparisons are several times as fast as Math.min and Math.max, and also keep NaN.
            if (point[i] <= lower[i]) {
                point[i] = lower[i];
            } else if (point[i] >= upper[i]) {
                point[i] = upper[i];
            }
        }
    }

    private void minimise(double[] cost, double[] out) {
        for (int i = 0; i < lower.length; i++) {
            out[i] = cost[i] < 0 ? upper[i] : lower[i];
        }
    }
}
