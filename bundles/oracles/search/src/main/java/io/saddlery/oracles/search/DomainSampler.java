package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.SearchDomain;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Generates grids and pseudo-random points in a domain, as start points for searches. Not thread-safe. */
final class DomainSampler {
    private final Domain domain;
    private final Capabilities capabilities;
    private final @Nullable Projection projection;
    private final SearchDomain searchDomain;

    DomainSampler(Capabilities oracles) {
        this.capabilities = oracles;
        domain = oracles.require(Domain.KEY);
        searchDomain = SearchDomain.of(oracles);
        projection = searchDomain.projection();
    }

    SearchDomain getSearchDomain() {
        return searchDomain;
    }

    int getDimension() {
        return domain.dimension();
    }

    boolean isBounded() {
        return searchDomain.isBounded();
    }

    boolean isSearchable() {
        return searchDomain.isSearchable();
    }

    /** Whether the domain can be covered by boxes, and has at most the given number of degrees of freedom. */
    boolean isCoverable(int maxDegreesOfFreedom) {
        return projection != null
                && isBounded()
                && capabilities.has(Box.BOUNDS)
                && countDegreesOfFreedom() <= maxDegreesOfFreedom;
    }

    private int countDegreesOfFreedom() {
        Box box = capabilities.require(Box.BOUNDS);
        long free = IntStream.range(0, getDimension())
                .filter(i -> box.lower()[i] < box.upper()[i])
                .count();
        return (int) free - (free > 0 && capabilities.has(Simplex.KEY) ? 1 : 0);
    }

    /** Equally spaced points on the axis-parallel line through {@code point}; empty if there is no projection. */
    double[][] createLine(double[] point, int axis, int steps) {
        if (projection == null) {
            return new double[0][];
        }
        Optional<Box> box = capabilities.find(Box.BOUNDS);
        double from = box.map(around -> around.lower()[axis]).orElse(point[axis] - searchDomain.getLengthScale());
        double to = box.map(around -> around.upper()[axis]).orElse(point[axis] + searchDomain.getLengthScale());
        double[][] line = new double[steps + 1][];
        for (int k = 0; k <= steps; k++) {
            line[k] = point.clone();
            line[k][axis] = from + (to - from) * k / steps;
            projection.project(line[k]);
        }
        return line;
    }

    /** A uniform grid of about {@code count} points, including the boundary. */
    double[][] createGrid(int count) {
        int steps = countDegreesOfFreedom() == 0 ? 1 : (int) Math.round(Math.pow(count, 1.0 / countDegreesOfFreedom()));
        Set<PointKey> points = new LinkedHashSet<>();
        addGridPoints(
                capabilities.require(Box.BOUNDS),
                capabilities.has(Simplex.KEY),
                steps,
                new double[getDimension()],
                0,
                points);
        return points.stream().map(PointKey::getPoint).toArray(double[][]::new);
    }

    private void addGridPoints(Box box, boolean simplex, int steps, double[] point, int axis, Set<PointKey> out) {
        if (axis == point.length) {
            double[] member = point.clone();
            if (simplex) {
                member[axis - 1] = Math.max(0, 1 - Vectors.sum(member));
            } else {
                Objects.requireNonNull(projection).project(member);
            }
            out.add(FiniteFactory.createKey(member));
            return;
        }
        boolean fixed = box.lower()[axis] == box.upper()[axis] || (simplex && axis == point.length - 1);
        for (int k = 0; k <= (fixed ? 0 : steps); k++) {
            double fraction = (double) k / steps;
            point[axis] = simplex ? fraction : (1 - fraction) * box.lower()[axis] + fraction * box.upper()[axis];
            if (!simplex || Vectors.sum(point) < 1 + 0.5 / steps) {
                addGridPoints(box, simplex, steps, point, axis + 1, out);
            }
        }
        point[axis] = 0;
    }

    /**
     * The same pseudo-random points on every call: the start, then others inside and on the boundary.
     *
     * @param octaves how many doublings of a quarter their distances span, if the domain is unbounded
     */
    double[][] createRandomPoints(int count, int octaves) {
        if (!isSearchable()) {
            return new double[][] {domain.start()};
        }
        RandomStream random = new RandomStream(0);
        double[][] points = new double[count][getDimension()];
        double[] direction = new double[getDimension()];
        Optional<Box> box = capabilities.find(Box.DOMAIN).filter(_ -> isBounded());
        points[0] = domain.start();
        for (int k = 1; k < count; k++) {
            double[] point = points[k];
            Arrays.setAll(direction, i -> random.nextGaussian());
            if (box.isPresent()) {
                double[] lower = box.get().lower();
                double[] upper = box.get().upper();
                Arrays.setAll(point, i -> lower[i] + (1.2 * random.nextDouble() - 0.1) * (upper[i] - lower[i]));
                searchDomain.computeStep(point, direction, 0, point);
            } else {
                double length = isBounded()
                        ? searchDomain.getLengthScale() * Math.scalb(1.0, 1 - k % 4)
                        : Math.scalb(1.0, k % octaves - 2);
                searchDomain.computeStep(points[0], direction, length / Math.sqrt(Math.max(1, getDimension())), point);
                if (projection == null && k % 2 == 0) {
                    double[] other = points[random.nextInt(k)];
                    Arrays.setAll(point, i -> (point[i] + other[i]) / 2);
                }
            }
        }
        return points;
    }
}
