package io.saddlery.learners.bandit;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Ball;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/**
 * A ball inside a bounded domain, within the domain's affine hull.
 *
 * @param dimension that of the affine hull
 */
record InscribedBall(double[] centre, double radius, double dimension) {
    private static final int MAX_HALVINGS = 40;

    /** The largest ball for a ball, a box or a simplex, and a smaller one for other domains. */
    static InscribedBall find(Domain domain, Capabilities oracles) {
        int n = domain.dimension();
        Optional<Ball> ball = oracles.find(Ball.KEY);
        if (ball.isPresent()) {
            return new InscribedBall(new double[n], ball.get().radius(), n);
        }
        if (oracles.has(Simplex.KEY)) {
            return new InscribedBall(Vectors.filled(n, 1.0 / n), n > 1 ? 1 / Math.sqrt(n * (n - 1.0)) : 0, n - 1);
        }
        return oracles.find(Box.DOMAIN)
                .map(InscribedBall::findInBox)
                .orElseGet(() -> findInCrossPolytope(domain, oracles));
    }

    private static InscribedBall findInBox(Box box) {
        double[] centre = new double[box.lower().length];
        double radius = Double.POSITIVE_INFINITY;
        for (int i = 0; i < centre.length; i++) {
            centre[i] = box.lower()[i] / 2 + box.upper()[i] / 2;
            radius = Math.min(radius, box.upper()[i] / 2 - box.lower()[i] / 2);
        }
        return new InscribedBall(centre, radius, centre.length);
    }

    /** If the domain contains c ± t P eᵢ for each axis i, with P the tangent projection, it contains a ball of radius t/√n. */
    private static InscribedBall findInCrossPolytope(Domain domain, Capabilities oracles) {
        int n = domain.dimension();
        Projection projection = oracles.require(Projection.KEY);
        TangentSpace tangent = oracles.find(TangentSpace.KEY).orElse(_ -> {});
        double[] centre = new double[n];
        for (int i = 0; i < 2 * n; i++) {
            double[] point = domain.start().clone();
            point[i / 2] += (i % 2 == 0 ? 2 : -2) * domain.diameter();
            projection.project(point);
            Vectors.addScaled(0.5 / n, point, centre);
        }
        double distance = domain.diameter();
        double trace = 0;
        for (int i = 0; i < 2 * n; i++) {
            double[] direction = new double[n];
            direction[i / 2] = i % 2 == 0 ? 1 : -1;
            tangent.project(direction);
            trace += Vectors.dot(direction, direction) / 2;
            for (int halvings = 0; !contains(domain, centre, distance, direction); halvings++) {
                if (halvings == MAX_HALVINGS) {
                    return new InscribedBall(centre, 0, n);
                }
                distance /= 2;
            }
        }
        return new InscribedBall(centre, distance / Math.sqrt(n), trace);
    }

    private static boolean contains(Domain domain, double[] centre, double distance, double[] direction) {
        double[] point = centre.clone();
        Vectors.addScaled(distance, direction, point);
        return domain.violation(point) <= 1e-9 * distance;
    }
}
