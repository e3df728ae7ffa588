package io.saddlery.metrics.distance;

import io.saddlery.api.Strategy;
import io.saddlery.numerics.PointKey;
import io.saddlery.numerics.Vectors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The difference of two distributions, as signed masses at distinct points. Every integral probability metric depends
 * only on it.
 *
 * @param points the coordinates of each mass; empty if they are the vertices of a simplex
 */
record SignedMeasure(double[] masses, List<double[]> points) {
    static SignedMeasure subtract(Strategy p, Strategy q) {
        Map<PointKey, Double> net = new LinkedHashMap<>();
        for (int i = 0; i < p.size(); i++) {
            net.merge(new PointKey(p.atom(i)), p.weight(i), Double::sum);
        }
        for (int i = 0; i < q.size(); i++) {
            net.merge(new PointKey(q.atom(i)), -q.weight(i), Double::sum);
        }
        return new SignedMeasure(
                net.values().stream().mapToDouble(mass -> mass).toArray(),
                net.keySet().stream().map(PointKey::getPoint).toList());
    }

    /** For strategies on a simplex whose means are themselves the probabilities of its vertices. */
    static SignedMeasure subtractOverVertices(Strategy p, Strategy q) {
        double[] masses = p.mean();
        Vectors.addScaled(-1, q.mean(), masses);
        return new SignedMeasure(masses, List.of());
    }

    double computeDistance(int i, int j) {
        if (points.isEmpty()) {
            return i == j ? 0 : Math.sqrt(2);
        }
        return Vectors.distance(points.get(i), points.get(j));
    }
}
