package io.saddlery.oracles.linear;

import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.SimplexProjection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** Projects onto a ball of the 1-norm, by projecting the magnitudes onto a simplex and keeping the signs. */
final class L1Projection implements Projection {
    private final double radius;
    private final double[] magnitudes;
    private final SimplexProjection simplex;

    L1Projection(int dimension, double radius) {
        this.radius = radius;
        magnitudes = new double[dimension];
        simplex = new SimplexProjection(dimension);
    }

    @Override
    public void project(double[] point) {
        if (radius == 0) {
            Arrays.fill(point, 0);
            return;
        }
        for (int i = 0; i < point.length; i++) {
            magnitudes[i] = Math.abs(point[i]) / radius;
        }
        if (Vectors.sum(magnitudes) > 1) {
            simplex.project(magnitudes);
            for (int i = 0; i < point.length; i++) {
                point[i] = Math.copySign(radius * magnitudes[i], point[i]);
            }
        }
    }
}
