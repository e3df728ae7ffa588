package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import java.util.function.BooleanSupplier;

/**
 * Restarted, reflected Halpern iteration on primal-dual hybrid gradient steps (Lu and Yang, 2024).
 *
 * <p>The state is the points before projection. That needs products only at feasible points, and lets each row be
 * updated during the matrix sweep. All points are differences from a reference pair with float64 products.
 */
final class HalpernIteration {
    private static final int CHECK_INTERVAL = 4;
    private static final double STEP_GROWTH = 1.25;

    /** Residuals as multiples of the epoch's first: restart; restart once the residual increases; discard the epoch. */
    private static final double SUFFICIENT_DECAY = 0.1;

    private static final double NECESSARY_DECAY = 0.8;
    private static final double DIVERGENCE_RATIO = 4;
    /** The maximum length of an epoch, as a fraction of all iterations so far. */
    private static final double MAX_EPOCH_FRACTION = 0.6;

    private final DeflatedMatrix matrix;
    private final double value;
    private final HalpernIterate x;
    private final HalpernIterate y;
    /** The step size times the estimated norm. */
    private double relativeStep = 0.92;

    private double maxStep = Double.POSITIVE_INFINITY;
    private int iterations;

    HalpernIteration(DeflatedMatrix matrix, StrategyPair reference) {
        this.matrix = matrix;
        value = reference.computeValue();
        x = new HalpernIterate(
                reference.x(),
                matrix.rowScales,
                reference.rowPayoffs(),
                value,
                matrix.getBorderSize(),
                value - reference.computeLowerBound());
        y = new HalpernIterate(
                reference.y(),
                matrix.columnScales,
                reference.columnPayoffs(),
                value,
                matrix.getBorderSize(),
                reference.computeUpperBound() - value);
    }

    /** Skips the rows whose probability is 0. This is accurate only while the gap is far above float32's rounding. */
    void skipUnusedRows(boolean skip) {
        matrix.setRowOrigin(skip ? x.lowerBounds : new double[0]);
    }

    /** An estimate of the gap of the best points. */
    double estimateGap() {
        return x.exploitability + y.exploitability;
    }

    double[] computeRowStrategy() {
        return x.computeBestStrategy();
    }

    double[] computeColumnStrategy() {
        return y.computeBestStrategy();
    }

    /** Iterates until a restart is due, the gap is at most {@code target}, or {@code stopped} is true. */
    void runEpoch(double target, int earlierIterations, BooleanSupplier stopped) {
        double norm = matrix.estimateNorm(
                new DeflatedMatrix.Mask(x.computeSupportMask(), y.computeSupportMask()), iterations == 0 ? 2 : 1);
        // A support that is briefly very small must not cause a jump in the step size.
        double step = Math.min(relativeStep / norm, maxStep);
        maxStep = STEP_GROWTH * step;

        x.restart(0);
        y.restart(step);
        double initialResidual = Math.hypot(x.computeResidual(step), y.computeResidual(-step));
        double previous = initialResidual;
        for (int k = 0; ; k++) {
            double weight = k / (k + 1.0);
            double weightX = Math.max(weight, 0.5);
            matrix.runSweep(
                    y.point,
                    x.product,
                    (from, to) -> x.takeStep(weightX, 2 * weightX * step, from, to),
                    x.point,
                    y.product);
            if (k == 0) {
                Vectors.copy(x.unprojected, x.anchor);
            }
            boolean check = (k + 1) % CHECK_INTERVAL == 0;
            double residual = previous;
            if (check) {
                x.updateBest(y, matrix.columnPayoffs, -1, value);
                y.updateBest(x, matrix.rowPayoffs, 1, value);
                residual = Math.hypot(x.computeResidual(step), y.computeResidual(-step));
            }
            y.takeStep(weight, -2 * step, 0, y.point.length);
            iterations++;
            if (!(residual <= DIVERGENCE_RATIO * initialResidual)) {
                backtrack();
                return;
            }
            boolean decayed = residual < SUFFICIENT_DECAY * initialResidual
                    || (previous < residual && residual < NECESSARY_DECAY * initialResidual);
            boolean overdue = k > Math.max(2 * CHECK_INTERVAL, MAX_EPOCH_FRACTION * (earlierIterations + iterations));
            if (check && (estimateGap() <= target || decayed || overdue || stopped.getAsBoolean())) {
                return;
            }
            previous = residual;
        }
    }

    /**
     * The step size is a heuristic based on the support. After divergence, this restores the epoch's start and reduces
     * it.
     */
    private void backtrack() {
        relativeStep *= 0.9;
        maxStep /= 2;
        Vectors.copy(x.epochStart, x.point);
        Vectors.copy(y.epochStart, y.point);
        matrix.runSweep(y.point, x.product, (_, _) -> {}, x.point, y.product);
    }
}
