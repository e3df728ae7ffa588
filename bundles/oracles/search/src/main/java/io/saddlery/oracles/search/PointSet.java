package io.saddlery.oracles.search;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** A domain of finitely many distinct points. */
final class PointSet implements Domain {
    private final double[][] points;
    private final double[][] sorted;
    private final Box boundingBox;

    PointSet(double[][] points) {
        this.points = points;
        sorted = points.clone();
        Arrays.sort(sorted, Arrays::compare);
        boundingBox = new Box(points[0].clone(), points[0].clone());
        for (double[] point : points) {
            Arrays.setAll(boundingBox.lower(), i -> Math.min(boundingBox.lower()[i], point[i]));
            Arrays.setAll(boundingBox.upper(), i -> Math.max(boundingBox.upper()[i], point[i]));
        }
    }

    @Override
    public String name() {
        return "finite set";
    }

    @Override
    public int dimension() {
        return points[0].length;
    }

    @Override
    public double diameter() {
        return Vectors.distance(boundingBox.lower(), boundingBox.upper());
    }

    @Override
    public double[] start() {
        return points[
                Vectors.argMin(Arrays.stream(points).mapToDouble(Vectors::norm).toArray())].clone();
    }

    @Override
    public double violation(double[] point) {
        if (Arrays.binarySearch(sorted, point, Arrays::compare) >= 0) {
            return 0;
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (double[] member : points) {
            nearest = Math.min(nearest, Vectors.distance(member, point));
        }
        return nearest;
    }

    @Override
    public void offer(Offers offers) {
        offers.share(FiniteSet.KEY, new FiniteSet(points));
        offers.share(Box.BOUNDS, boundingBox);
    }
}
