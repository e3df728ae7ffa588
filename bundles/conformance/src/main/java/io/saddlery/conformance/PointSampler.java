package io.saddlery.conformance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;

/** Samples points of a domain, with whichever of a linear oracle and a projection it has. */
final class PointSampler {
    // Large enough to show curvature, and small enough that a stabilising policy remains one.
    private static final double UNBOUNDED_RADIUS = 0.02;

    private final Domain domain;
    private final Optional<LinearOracle> linearOracle;
    private final Optional<Projection> projection;
    private final RandomStream random;
    private final double[] start;

    PointSampler(Capabilities oracles, double[] start, RandomStream random) {
        this.domain = oracles.require(Domain.KEY);
        this.linearOracle = oracles.find(LinearOracle.KEY);
        this.projection = oracles.find(Projection.KEY);
        this.random = random;
        this.start = start;
    }

    static PointSampler of(Capabilities capabilities, Seat seat, RandomStream random) {
        Game game = capabilities.require(Game.KEY);
        return new PointSampler(capabilities.of(game.domain(seat)), game.start(seat), random.child(seat.toString()));
    }

    /** Returns a standard Gaussian vector, which need not lie in the domain. */
    double[] sampleGaussian() {
        double[] vector = new double[start.length];
        Arrays.setAll(vector, _ -> random.nextGaussian());
        return vector;
    }

    /** Returns an extreme point or, without a linear oracle, the projection of a distant point. */
    double[] sampleBoundary() {
        double[] point = start.clone();
        if (linearOracle.isPresent()) {
            linearOracle.get().minimise(sampleGaussian(), point);
        } else if (projection.isPresent()) {
            Vectors.addScaled(
                    Double.isFinite(domain.diameter()) ? domain.diameter() : UNBOUNDED_RADIUS, sampleGaussian(), point);
            projection.get().project(point);
        }
        return point;
    }

    /** Returns a convex combination of the start and two boundary points or, if that is outside, a boundary point. */
    double[] sampleInterior() {
        double[] chordPoint = interpolate(sampleBoundary(), sampleBoundary(), random.nextDouble());
        double[] point = interpolate(start, chordPoint, random.nextDouble(0.05, 0.95));
        return domain.violation(point) <= 1e-9 ? point : sampleBoundary();
    }

    static double[] interpolate(double[] from, double[] to, double fraction) {
        double[] point = new double[from.length];
        Arrays.setAll(point, i -> from[i] + fraction * (to[i] - from[i]));
        return point;
    }

    static double[] subtract(double[] a, double[] b) {
        double[] difference = a.clone();
        Vectors.addScaled(-1, b, difference);
        return difference;
    }
}
