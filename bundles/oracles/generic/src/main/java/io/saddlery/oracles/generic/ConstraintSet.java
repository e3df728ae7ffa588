package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Product;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A convex domain with a projection, and with the bounds on linear functions that its oracles can prove. */
final class ConstraintSet {
    private final double diameter;
    private final Projection projection;
    private final @Nullable LinearOracle oracle;
    private final Runnable clearWarmStart;
    private final double[] trial;
    /** The bounding box. It is used only if the set is a box or is unbounded. */
    private final Box box;

    private final boolean wholeBox;
    private final boolean[] free;

    private ConstraintSet(
            Capabilities capabilities, Projection projection, @Nullable LinearOracle oracle, Runnable clearWarmStart) {
        Domain domain = capabilities.require(Domain.KEY);
        int dimension = domain.dimension();
        this.projection = projection;
        this.oracle = oracle;
        this.clearWarmStart = clearWarmStart;
        diameter = domain.diameter();
        trial = new double[dimension];
        wholeBox = capabilities.has(Box.DOMAIN);
        box = new Box(new double[dimension], new double[dimension]);
        free = new boolean[dimension];
        if (wholeBox || !isBounded()) {
            readBounds(capabilities, 0);
        }
    }

    /** Fills {@link #box} and {@link #free} for the factor whose coordinates start at {@code offset}. */
    private void readBounds(Capabilities factor, int offset) {
        if (factor.has(Product.KEY)) {
            int next = offset;
            for (Domain part : factor.require(Product.KEY).factors()) {
                readBounds(factor.of(part), next);
                next += part.dimension();
            }
            return;
        }
        Domain domain = factor.require(Domain.KEY);
        Box bounds = factor.find(Box.BOUNDS).orElse(null);
        double[] start = domain.start();
        boolean independent = factor.has(Box.DOMAIN) || isWholeSpace(domain);
        for (int i = 0; i < start.length; i++) {
            double lower = bounds == null ? start[i] - domain.diameter() : bounds.lower()[i];
            double upper = bounds == null ? start[i] + domain.diameter() : bounds.upper()[i];
            box.lower()[offset + i] = lower;
            box.upper()[offset + i] = upper;
            free[offset + i] = independent && Double.isInfinite(lower) && Double.isInfinite(upper);
        }
    }

    /** Probes distant points in opposite directions, of which a constraint excludes at least one. */
    private static boolean isWholeSpace(Domain domain) {
        RandomStream random = new RandomStream(0);
        double[] point = new double[domain.dimension()];
        Arrays.setAll(point, _ -> 0x1p200 * random.nextGaussian());
        double violation = domain.violation(point);
        Vectors.scale(-1, point);
        return violation == 0 && domain.violation(point) == 0;
    }

    /** Returns whether the coordinate can take any value, independently of the others. */
    boolean isFree(int axis) {
        return free[axis];
    }

    /** Returns whether the coordinate's only constraint is one bound, which {@code value} satisfies strictly. */
    boolean isInsideHalfLine(int axis, double value) {
        return wholeBox && Double.isInfinite(getInteriorWidth(axis, value));
    }

    /** Returns the width of the coordinate's range, or 0 if {@code value} is at an end of it. */
    double getInteriorWidth(int axis, double value) {
        return box.lower()[axis] < value && value < box.upper()[axis] ? box.upper()[axis] - box.lower()[axis] : 0;
    }

    static Optional<ConstraintSet> of(Capabilities capabilities) {
        Domain domain = capabilities.require(Domain.KEY);
        if (domain.dimension() == 0) {
            return Optional.of(new ConstraintSet(capabilities, _ -> {}, null, () -> {}));
        }
        if (capabilities.has(FiniteSet.KEY)) {
            return Optional.empty();
        }
        Optional<LinearOracle> linear = capabilities.find(LinearOracle.KEY);
        return capabilities
                .find(Projection.KEY)
                .map(projection -> new ConstraintSet(capabilities, projection, linear.orElse(null), () -> {}))
                .or(() -> linear.map(oracle -> {
                    HullProjection hull = new HullProjection(domain, oracle);
                    return new ConstraintSet(capabilities, hull, oracle, hull::clearWarmStart);
                }));
    }

    int getDimension() {
        return trial.length;
    }

    boolean isBounded() {
        return Double.isFinite(diameter);
    }

    /** The length scale for distances near {@code point}. */
    double getLengthScale(double[] point) {
        return isBounded() && diameter > 0 ? diameter : Math.max(1, Vectors.maxAbs(point));
    }

    void project(double[] point) {
        projection.project(point);
    }

    /** Discards the projection's warm start, so that later results do not depend on earlier calls. */
    void clearWarmStart() {
        clearWarmStart.run();
    }

    /** An upper bound on ⟨g, p − u⟩ − (λ/2)‖p − u‖² over the set, and so on a convex function's suboptimality at p. */
    double boundSuboptimality(double[] point, double[] gradient, double lambda) {
        if (wholeBox && isBounded()) {
            return Math.max(0, maximiseOverBox(gradient, point));
        }
        double slope = Vectors.norm(gradient);
        if (slope == 0 || diameter == 0) {
            return 0;
        }
        if (oracle != null) {
            oracle.minimise(gradient, trial);
            return computeLinearDecrease(point, gradient);
        }
        if (isBounded()) {
            // At the projected point, the gradient differs from a normal vector by the displacement over the step size.
            double distance = takeProjectedStep(point, gradient, diameter / slope);
            return computeLinearDecrease(point, gradient) + distance * slope;
        }
        if (lambda > 0) {
            double distance = takeProjectedStep(point, gradient, 1 / lambda);
            return Math.max(0, computeLinearDecrease(point, gradient) - lambda / 2 * distance * distance);
        }
        double boxBound = maximiseOverBox(gradient, point);
        if (wholeBox || Double.isInfinite(boxBound)) {
            return boxBound;
        }
        // With q the projection of p − ηg, every u in the set has ⟨g, q − u⟩ ≤ ⟨p − q, q − u⟩ / η.
        double stepSize = boxBound / slope / slope;
        takeProjectedStep(point, gradient, stepSize);
        double bound = computeLinearDecrease(point, gradient);
        for (int i = 0; i < point.length; i++) {
            bound += maximiseAlongAxis(i, point[i] - trial[i], trial[i]) / stepSize;
        }
        return bound < boxBound ? Math.max(0, bound) : boxBound;
    }

    /** Returns the set as a box, if it is a bounded one. */
    Optional<Box> findBoundedBox() {
        return wholeBox && isBounded() ? Optional.of(box) : Optional.empty();
    }

    /** Returns the maximum of ⟨gradient, point − u⟩ over the bounding box. */
    private double maximiseOverBox(double[] gradient, double[] point) {
        double sum = 0;
        for (int i = 0; i < point.length; i++) {
            sum += maximiseAlongAxis(i, gradient[i], point[i]);
        }
        return sum;
    }

    private double maximiseAlongAxis(int axis, double slope, double value) {
        return slope == 0 ? 0 : slope * (value - (slope > 0 ? box.lower()[axis] : box.upper()[axis]));
    }

    /** The norm of the projected gradient. */
    double computeProjectedGradientNorm(double[] point, double[] gradient) {
        double slope = Vectors.norm(gradient);
        return slope == 0
                ? 0
                : takeProjectedStep(point, gradient, getLengthScale(point) / slope) * slope / getLengthScale(point);
    }

    private double takeProjectedStep(double[] point, double[] gradient, double length) {
        Vectors.copy(point, trial);
        Vectors.addScaled(-length, gradient, trial);
        projection.project(trial);
        return Vectors.distance(point, trial);
    }

    private double computeLinearDecrease(double[] point, double[] gradient) {
        double decrease = 0;
        for (int i = 0; i < point.length; i++) {
            decrease += gradient[i] * (point[i] - trial[i]);
        }
        return Math.max(0, decrease);
    }
}
