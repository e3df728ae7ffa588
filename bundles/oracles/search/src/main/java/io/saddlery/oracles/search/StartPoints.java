package io.saddlery.oracles.search;

import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A fixed set of points in a domain, from which the start points of local searches are selected. */
final class StartPoints {
    private static final int MAX_STARTS = 12;
    private static final int MAX_NEIGHBOURS = 4;

    private final double[][] points;
    private final int[][] neighbours;

    StartPoints(double[][] points) {
        this.points = points;
        neighbours = new int[points.length][];
    }

    double[][] getPoints() {
        return points;
    }

    /**
     * Returns the indices of the discrete local minima in ascending order of value, then those of the next best points.
     */
    int[] selectStarts(double[] values) {
        int[] ascending = IntStream.range(0, points.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> values[i]))
                .limit(16L * MAX_STARTS)
                .mapToInt(i -> i)
                .toArray();
        IntStream localMinima = Arrays.stream(ascending)
                .filter(i -> Arrays.stream(getNeighbours(i)).allMatch(j -> values[i] <= values[j]));
        int minCount = points[0].length <= 2 ? 1 : MAX_STARTS;
        return IntStream.concat(localMinima, Arrays.stream(ascending).limit(minCount))
                .distinct()
                .limit(MAX_STARTS)
                .toArray();
    }

    private int[] getNeighbours(int index) {
        if (neighbours[index] == null) {
            double[] distances = new double[points.length];
            Arrays.setAll(distances, j -> Vectors.distance(points[index], points[j]));
            distances[index] = Double.POSITIVE_INFINITY;
            neighbours[index] = new int[Math.min(MAX_NEIGHBOURS, 2 * points[0].length)];
            for (int k = 0; k < neighbours[index].length; k++) {
                neighbours[index][k] = Vectors.argMin(distances);
                distances[neighbours[index][k]] = Double.POSITIVE_INFINITY;
            }
        }
        return neighbours[index];
    }
}
