package io.saddlery.oracles.convex;

import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The linear oracle of a box with a sum. It fills the cheapest coordinates first, and finds them by quickselect. */
final class KnapsackOracle implements LinearOracle {
    /** The pivot is not the middle element, which is the extreme one for symmetric costs. */
    private static final double PIVOT_FRACTION = 0.382;

    private final double[] lower;
    private final double[] upper;
    private final double budget;
    private final int[] order;

    /** The bounds should be attained: an inactive bound of huge magnitude would cancel the digits of {@code sum}. */
    KnapsackOracle(Box bounds, double sum) {
        lower = bounds.lower();
        upper = bounds.upper();
        budget = sum - Arrays.stream(lower).sum();
        order = new int[lower.length];
    }

    @Override
    public void minimise(double[] cost, double[] out) {
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        Vectors.copy(lower, out);
        double remaining = budget;
        int from = 0;
        int to = order.length;
        while (remaining > 0 && from < to) {
            double pivot = cost[order[from + (int) (PIVOT_FRACTION * (to - from))]];
            int end = partitionBelow(pivot, cost, from, to);
            if (end == from) {
                end = Math.max(from + 1, partitionBelow(Math.nextUp(pivot), cost, from, to));
            } else if (sumCapacity(from, end) > remaining) {
                to = end;
                continue;
            }
            remaining = fillCoordinates(from, end, remaining, out);
            from = end;
        }
    }

    /** Moves the coordinates with cost below {@code bound} to the front, without branches, and returns their end. */
    private int partitionBelow(double bound, double[] cost, int from, int to) {
        int end = from;
        for (int index = from; index < to; index++) {
            int coordinate = order[index];
            order[index] = order[end];
            order[end] = coordinate;
            end += cost[coordinate] < bound ? 1 : 0;
        }
        return end;
    }

    private double sumCapacity(int from, int to) {
        double capacity = 0;
        for (int index = from; index < to; index++) {
            capacity += upper[order[index]] - lower[order[index]];
        }
        return capacity;
    }

    /** Returns the part of {@code amount} that remains. */
    private double fillCoordinates(int from, int to, double amount, double[] out) {
        double remaining = amount;
        for (int index = from; index < to && remaining > 0; index++) {
            int coordinate = order[index];
            double capacity = upper[coordinate] - lower[coordinate];
            out[coordinate] = remaining >= capacity ? upper[coordinate] : lower[coordinate] + remaining;
            remaining -= capacity;
        }
        return remaining;
    }
}
