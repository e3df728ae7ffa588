package io.saddlery.oracles.convex;

import io.saddlery.api.BadInput;
import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.BudgetProjection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/** The intersection of a box with the hyperplane of a fixed sum. */
final class BudgetDomain implements Domain {
    private final double[] lower;
    private final double[] upper;
    private final double sum;
    private final BoxDomain box;

    private BudgetDomain(double[] lower, double[] upper, double sum) {
        this.lower = lower;
        this.upper = upper;
        this.sum = sum;
        box = new BoxDomain(lower, upper);
    }

    /** Creates the set, as a degenerate box if only one corner has the given {@code sum}. */
    static Domain of(double[] lower, double[] upper, double sum) {
        double minSum = Arrays.stream(lower).sum();
        double maxSum = Arrays.stream(upper).sum();
        if (!(sum >= minSum - estimateRoundingError(lower) && sum <= maxSum + estimateRoundingError(upper))) {
            throw BadInput.at(
                    "sum",
                    "the box is empty, because its coordinates cannot sum to " + sum + "; give a sum from " + minSum
                            + " to " + maxSum + ", or widen the bounds");
        }
        if (sum <= minSum + estimateRoundingError(lower)) {
            return new BoxDomain(lower, lower);
        }
        if (sum >= maxSum - estimateRoundingError(upper)) {
            return new BoxDomain(upper, upper);
        }
        return new BudgetDomain(lower, upper, sum);
    }

    private static double estimateRoundingError(double[] terms) {
        return 2 * Math.ulp(Arrays.stream(terms).map(Math::abs).sum());
    }

    @Override
    public String name() {
        return "box with a sum";
    }

    @Override
    public int dimension() {
        return lower.length;
    }

    /** An upper bound: the set is inside its bounding box, and inside a simplex at either corner. */
    @Override
    public double diameter() {
        Box bounds = computeBoundingBox();
        double slack = Math.min(sum - Vectors.sum(lower), Vectors.sum(upper) - sum);
        return Math.min(Vectors.distance(bounds.lower(), bounds.upper()), Math.sqrt(2) * Math.max(0, slack));
    }

    /** The range of each coordinate over the set, which is narrower than its bounds where the sum implies so. */
    private Box computeBoundingBox() {
        double[] otherLower = sumOthers(lower);
        double[] otherUpper = sumOthers(upper);
        double[] min = new double[lower.length];
        double[] max = new double[lower.length];
        Arrays.setAll(min, i -> Math.clamp(sum - otherUpper[i], lower[i], upper[i]));
        Arrays.setAll(max, i -> Math.clamp(sum - otherLower[i], min[i], upper[i]));
        return new Box(min, max);
    }

    /** For each index, the sum of the other values. Subtracting from the total would cancel next to a huge bound. */
    private static double[] sumOthers(double[] values) {
        double[] sums = new double[values.length];
        for (int i = 1; i < values.length; i++) {
            sums[i] = sums[i - 1] + values[i - 1];
        }
        double suffix = 0;
        for (int i = values.length - 1; i >= 0; i--) {
            sums[i] += suffix;
            suffix += values[i];
        }
        return sums;
    }

    @Override
    public double[] start() {
        double[] point = new double[lower.length];
        new BudgetProjection(lower, upper, sum).project(point);
        return point;
    }

    @Override
    public double violation(double[] point) {
        return Math.max(box.violation(point), Math.abs(Vectors.sum(point) - sum) / point.length);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(ConstraintSet.KEY, () -> ConstraintSet.ofBox(lower, upper, sum));
        offers.supply(Box.BOUNDS, this::computeBoundingBox);
        offers.supply(Projection.KEY, () -> new BudgetProjection(lower, upper, sum));
        offers.supply(LinearOracle.KEY, () -> new KnapsackOracle(computeBoundingBox(), sum));
    }
}
