package io.saddlery.oracles.linear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The points whose p-norm is at most the radius. */
record NormBall(int dimension, double p, double radius) implements Domain {
    @Override
    public String name() {
        return p == 1 ? "l1-ball" : "lp-ball";
    }

    @Override
    public double diameter() {
        return 2 * radius * Math.pow(dimension, Math.max(0, 0.5 - 1 / p));
    }

    @Override
    public double[] start() {
        return new double[dimension];
    }

    @Override
    public double violation(double[] point) {
        return Math.max(0, computeNorm(point, p) - radius);
    }

    static double computeNorm(double[] point, double p) {
        double largest = Vectors.maxAbs(point);
        if (largest == 0) {
            return 0;
        }
        double sum = 0;
        for (double value : point) {
            double ratio = Math.abs(value) / largest;
            sum += p == 1 ? ratio : Math.pow(ratio, p);
        }
        return largest * Math.pow(sum, 1 / p);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(Box.BOUNDS, () -> new Box(Vectors.filled(dimension, -radius), Vectors.filled(dimension, radius)));
        offers.share(LinearOracle.KEY, this::minimise);
        if (p == 1) {
            offers.supply(Projection.KEY, () -> new L1Projection(dimension, radius));
        }
    }

    /** The case of equality in Hölder's inequality. */
    private void minimise(double[] cost, double[] out) {
        int largestIndex = 0;
        double largest = 0;
        for (int i = 0; i < dimension; i++) {
            if (Math.abs(cost[i]) > largest) {
                largest = Math.abs(cost[i]);
                largestIndex = i;
            }
        }
        if (p == 1 || largest == 0) {
            Arrays.fill(out, 0);
            out[largestIndex] = Math.copySign(radius, -cost[largestIndex]);
            return;
        }
        double sum = 0;
        for (int i = 0; i < dimension; i++) {
            double ratio = Math.abs(cost[i]) / largest;
            double magnitude = Math.pow(ratio, 1 / (p - 1));
            sum += ratio * magnitude;
            out[i] = Math.copySign(magnitude, -cost[i]);
        }
        Vectors.scale(radius / Math.pow(sum, 1 / p), out);
    }
}
