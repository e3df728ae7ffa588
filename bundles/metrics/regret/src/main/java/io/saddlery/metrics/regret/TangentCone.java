package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Ball;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Product;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Projects a direction on the cone of the directions in which a point of a convex domain can move. */
@FunctionalInterface
interface TangentCone {
    /** A point whose norm is within this fraction of a ball's radius is on its boundary, as a projected point is. */
    double BOUNDARY_TOLERANCE = 1e-14;
    /** The length of the difference quotient's step, relative to the size of the point or the domain. */
    double RELATIVE_STEP = 1e-7;

    /** Overwrites {@code direction}, and returns whether the result is exact up to rounding. */
    boolean project(double[] point, double[] direction);

    static TangentCone create(Capabilities domain) {
        if (domain.has(Simplex.KEY)) {
            return TangentCone::projectOnSimplex;
        }
        return domain.find(Box.DOMAIN)
                .map(TangentCone::createForBox)
                .or(() -> domain.find(Ball.KEY).map(TangentCone::createForBall))
                .or(() -> domain.find(Product.KEY).map(product -> createForProduct(domain, product.factors())))
                .orElseGet(() -> createDifferenceQuotient(domain));
    }

    /** Subtracts the mean over the support and over those zero coordinates that can then increase. */
    private static boolean projectOnSimplex(double[] point, double[] direction) {
        double[] free = IntStream.range(0, point.length)
                .filter(i -> point[i] > 0)
                .mapToDouble(i -> direction[i])
                .toArray();
        double[] blocked = IntStream.range(0, point.length)
                .filter(i -> point[i] <= 0)
                .mapToDouble(i -> direction[i])
                .sorted()
                .toArray();
        double mean = Vectors.sum(free) / free.length;
        int count = free.length;
        for (int i = blocked.length - 1; i >= 0 && blocked[i] > mean; i--) {
            mean += (blocked[i] - mean) / ++count;
        }
        for (int i = 0; i < point.length; i++) {
            direction[i] = point[i] > 0 ? direction[i] - mean : Math.max(0, direction[i] - mean);
        }
        return true;
    }

    private static TangentCone createForBox(Box box) {
        return (point, direction) -> {
            for (int i = 0; i < point.length; i++) {
                if (direction[i] < 0 ? point[i] <= box.lower()[i] : point[i] >= box.upper()[i]) {
                    direction[i] = 0;
                }
            }
            return true;
        };
    }

    private static TangentCone createForBall(Ball ball) {
        return (point, direction) -> {
            double norm = Vectors.norm(point);
            if (norm >= ball.radius() * (1 - BOUNDARY_TOLERANCE)) {
                double[] normal = point.clone();
                Vectors.scale(1 / norm, normal);
                Vectors.addScaled(-Math.max(0, Vectors.dot(normal, direction)), normal, direction);
            }
            return true;
        };
    }

    private static TangentCone createForProduct(Capabilities domain, List<Domain> parts) {
        List<TangentCone> cones =
                parts.stream().map(part -> create(domain.of(part))).toList();
        return (point, direction) -> {
            boolean exact = true;
            int from = 0;
            for (int i = 0; i < parts.size(); i++) {
                int to = from + parts.get(i).dimension();
                double[] part = Arrays.copyOfRange(direction, from, to);
                exact &= cones.get(i).project(Arrays.copyOfRange(point, from, to), part);
                System.arraycopy(part, 0, direction, from, part.length);
                from = to;
            }
            return exact;
        };
    }

    /** The cone's projection is the limit of (Π(z + εd) − z)/ε as ε → 0. It is d if z + εd is feasible. */
    private static TangentCone createDifferenceQuotient(Capabilities domain) {
        Projection projection = domain.require(Projection.KEY);
        double diameter = domain.require(Domain.KEY).diameter();
        return (point, direction) -> {
            double length = RELATIVE_STEP * (Vectors.norm(point) + (Double.isFinite(diameter) ? diameter : 1));
            double epsilon = length / Vectors.norm(direction);
            if (Vectors.maxAbs(direction) == 0 || diameter == 0) {
                Arrays.fill(direction, 0);
                return true;
            }
            double[] moved = point.clone();
            Vectors.addScaled(epsilon, direction, moved);
            double[] projected = moved.clone();
            projection.project(projected);
            if (Arrays.equals(projected, moved)) {
                return true;
            }
            Arrays.setAll(direction, i -> (projected[i] - point[i]) / epsilon);
            return false;
        };
    }
}
