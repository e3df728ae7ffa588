package io.saddlery.oracles.search;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.LocalSearch;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds local minima from the best start points, then by basin hopping along each axis, since the number of basins
 * grows too fast with the dimension for a fixed set of points to reach them all.
 */
final class BasinHopping {
    private static final int MAX_AXES = 32;
    private static final int LINE_STEPS = 12;

    /** A local minimum, whose value is negative infinity if the search diverged. */
    record LocalMinimum(double[] point, double value) {}

    private final PerturbedLoss objective;
    private final DomainSampler region;
    private final LocalSearch localSearch;
    private final StartPoints starts;
    private final double tolerance;

    BasinHopping(PerturbedLoss objective, DomainSampler region, double[][] points, double tolerance) {
        this.objective = objective;
        this.region = region;
        this.tolerance = tolerance;
        localSearch = new LocalSearch(region.getSearchDomain());
        starts = new StartPoints(points);
    }

    double[][] getStartPoints() {
        return starts.getPoints();
    }

    /** The local minima in ascending order of value, given the objective's values at the start points. */
    List<LocalMinimum> findLocalMinima(double[] values) {
        List<LocalMinimum> minima = new ArrayList<>();
        for (int index : starts.selectStarts(values)) {
            minima.add(minimiseFrom(getStartPoints()[index]));
        }
        Comparator<LocalMinimum> byValue = Comparator.comparingDouble(LocalMinimum::value);
        int axes = region.getDimension() <= MAX_AXES && region.isBounded() && !region.isCoverable(1)
                ? region.getDimension()
                : 0;
        for (int axis = 0; axis < axes; axis++) {
            searchAlongAxis(Collections.min(minima, byValue), axis, minima);
        }
        minima.sort(byValue);
        return minima;
    }

    LocalMinimum minimiseFrom(double[] start) {
        double[] point = start.clone();
        return new LocalMinimum(point, localSearch.minimise(objective, point, tolerance));
    }

    /** Runs a local search from each other discrete minimum on an axis-parallel line through {@code from}. */
    private void searchAlongAxis(LocalMinimum from, int axis, List<LocalMinimum> minima) {
        double[][] line = region.createLine(from.point, axis, LINE_STEPS);
        double[] values = Arrays.stream(line).mapToDouble(objective::evaluate).toArray();
        for (int k = 0; k < line.length; k++) {
            boolean localMinimum =
                    (k == 0 || values[k] < values[k - 1]) && (k + 1 == line.length || values[k] <= values[k + 1]);
            double spacing = Vectors.distance(line[k], line[k == 0 ? 1 : k - 1]);
            if (localMinimum && Vectors.distance(line[k], from.point) > spacing) {
                minima.add(minimiseFrom(line[k]));
            }
        }
    }
}
