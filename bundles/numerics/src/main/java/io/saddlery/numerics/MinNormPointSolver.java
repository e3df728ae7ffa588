package io.saddlery.numerics;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import java.util.Arrays;

/**
 * Projects onto a set with only its linear oracle, by the minimum-norm-point method of Wolfe (1976), which is exact on
 * a polytope. The result is always a convex combination of vertices, so it is feasible even if a limit stops the
 * iteration. The active vertices are kept as a warm start for the next call. Not thread-safe.
 */
public final class MinNormPointSolver implements Projection {
    /** The assumed cost of an oracle call, in multiplications per coordinate. */
    private static final int ORACLE_WORK = 100;

    private final LinearOracle oracle;
    private final double[] origin;
    /** Points are stored as (point − origin) · normaliser, so that no square overflows or underflows. */
    private final double normaliser;

    private final double scale;
    private final VertexHull hull;
    private final double[] target;
    private final double[] nearest;
    private final double[] residual;
    private final double[] vertex;

    /**
     * Creates a solver with no active vertex.
     *
     * @param origin a point in or near the set; not copied. Zero keeps sparse vertices sparse.
     * @param scale the typical distance of a vertex from {@code origin}, such as the diameter; positive and finite
     */
    public MinNormPointSolver(LinearOracle oracle, double[] origin, double scale) {
        this.oracle = oracle;
        this.origin = origin;
        normaliser = Vectors.computeNormaliser(scale);
        this.scale = scale * normaliser;
        hull = new VertexHull(origin.length, this.scale);
        target = new double[origin.length];
        nearest = new double[origin.length];
        residual = new double[origin.length];
        vertex = new double[origin.length];
    }

    /** Discards the warm start, so that the next result depends on its argument alone. */
    public void clear() {
        hull.clear();
    }

    @Override
    public void project(double[] point) {
        project(point, Double.POSITIVE_INFINITY);
    }

    /** Replaces {@code point} by its projection, or by the best point found in about {@code maxWork} multiplications. */
    public void project(double[] point, double maxWork) {
        Vectors.copy(point, target);
        normalise(target);
        if (hull.size() == 0) {
            Arrays.fill(nearest, 0);
            findNextVertex();
            hull.addVertex(vertex);
        }
        hull.moveTowards(target, nearest);
        double work = 0;
        for (int iteration = 0; iteration < 200 + 20 * origin.length && work < maxWork; iteration++) {
            double gap = findNextVertex();
            if (gap <= 0x1p-52 * scale * (scale + Vectors.norm(residual))
                    || !hull.addVertex(vertex)
                    || !hull.moveTowards(target, nearest)) {
                break;
            }
            work += (double) ORACLE_WORK * origin.length + hull.size() * hull.size() + 2.0 * hull.getStoredEntries();
        }
        Vectors.copy(nearest, point);
        denormalise(point);
    }

    /** The number of vertices of which the last result is a convex combination. */
    public int getVertexCount() {
        return hull.size();
    }

    /** The weight in the last result of the vertex at {@code index}. */
    public double getWeight(int index) {
        return hull.getWeight(index);
    }

    /** A new array with the vertex at {@code index}. */
    public double[] copyVertex(int index) {
        double[] copy = new double[origin.length];
        hull.readVertex(index, copy);
        denormalise(copy);
        return copy;
    }

    /** Finds the vertex that is furthest towards the target, and returns the Frank–Wolfe gap. */
    private double findNextVertex() {
        Vectors.copy(nearest, residual);
        Vectors.addScaled(-1, target, residual);
        oracle.minimise(residual, vertex);
        normalise(vertex);
        return Vectors.dot(residual, nearest) - Vectors.dot(residual, vertex);
    }

    private void normalise(double[] point) {
        Vectors.addScaled(-1, origin, point);
        Vectors.scale(normaliser, point);
    }

    private void denormalise(double[] point) {
        Vectors.scale(1 / normaliser, point);
        Vectors.addScaled(1, origin, point);
    }
}
