package io.saddlery.oracles.matrix;

import io.saddlery.api.WorkerPool;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.NormalEquations;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Projects a prior onto a polyhedral cone in relative entropy: it finds x = prior ∘ exp(Bλ) with Bᵀx = 0 in the leading
 * columns of B, and Bᵀx ≥ 0 and λ ≥ 0 in the others. An infeasible primal-dual interior-point method with Mehrotra's
 * (1992) centring is used, because the cone may have no interior.
 */
final class ConeProjection {
    private static final int MAX_STEPS = 200;
    private static final int MAX_STALLED_STEPS = 12;
    private static final double MIN_WEIGHT_RATIO = 0.2;
    private static final double TARGET_ERROR = 1e-14;
    private static final double ACCEPTED_ERROR = 1e-6;

    /** Weights x, multipliers λ, and slacks Bᵀx that are used only for the inequalities. */
    private record Point(double[] x, double[] multipliers, double[] slacks) {
        Point copy() {
            return new Point(x.clone(), multipliers.clone(), slacks.clone());
        }
    }

    private final double[][] entries;
    private final int equalityCount;
    private final int columnCount;
    private final double[] logPrior;
    private final NormalEquations equations;
    private final Point point;
    /** log prior + Bλ − log x, and Bᵀx − slacks. */
    private final double[] rowResiduals;

    private final double[] columnResiduals;
    private Point best;
    private double[] bestMultipliers;
    private double bestBound = Double.POSITIVE_INFINITY;
    private double bestError = Double.POSITIVE_INFINITY;

    /** {@code entries} is B, whose ordinary entries are of order 1, and {@code start} is a positive guess at x. */
    ConeProjection(double[][] entries, int equalityCount, double[] logPrior, double[] start, WorkerPool workers) {
        this.entries = entries;
        this.equalityCount = equalityCount;
        this.logPrior = logPrior;
        columnCount = entries[0].length;
        equations = new NormalEquations(columnCount, workers);
        point = new Point(start.clone(), new double[columnCount], new double[columnCount]);
        for (int j = equalityCount; j < columnCount; j++) {
            double magnitude = 1;
            for (double[] row : entries) {
                magnitude = Math.max(magnitude, Math.abs(row[j]));
            }
            point.multipliers[j] = 1 / magnitude;
            point.slacks[j] = magnitude * Vectors.sum(start);
        }
        bestMultipliers = point.multipliers.clone();
        rowResiduals = new double[entries.length];
        columnResiduals = new double[columnCount];
        best = point.copy();
    }

    /** Returns whether the iteration converged. */
    boolean run(BooleanSupplier stopped) {
        for (int step = 0, stalledSteps = 0; step < MAX_STEPS; step++) {
            double error = updateResiduals();
            stalledSteps = error < 0.9 * bestError ? 0 : stalledSteps + 1;
            if (error < bestError) {
                bestError = error;
                best = point.copy();
            }
            int maxStalledSteps = bestError < 100 * TARGET_ERROR ? 1 : bestError < 1e-4 ? MAX_STALLED_STEPS : MAX_STEPS;
            if (!(error > TARGET_ERROR) || stalledSteps >= maxStalledSteps || !factorNormalEquations(stopped)) {
                break;
            }
            takeStep();
        }
        return bestError <= 100 * TARGET_ERROR;
    }

    boolean isNearlyConverged() {
        return bestError <= ACCEPTED_ERROR;
    }

    boolean isActive(int column) {
        return best.slacks[column] <= 100 * bestError * Vectors.sum(best.x);
    }

    double[] getWeights() {
        return best.x;
    }

    /** The multipliers with the smallest dual objective, allowing for its rounding error. */
    double[] getMultipliers() {
        return bestMultipliers;
    }

    /** Returns the largest violation of the optimality conditions, for x scaled to sum to 1. */
    private double updateResiduals() {
        double rowError = 0;
        double bound = 0;
        for (int i = 0; i < entries.length; i++) {
            rowResiduals[i] = logPrior[i] + Vectors.dot(entries[i], point.multipliers) - StrictMath.log(point.x[i]);
            rowError += point.x[i] * Math.abs(rowResiduals[i]);
            bound += StrictMath.exp(rowResiduals[i] + StrictMath.log(point.x[i]));
        }
        bound *= 1 + 1e-15 * Vectors.norm(point.multipliers);
        if (bound < bestBound) {
            bestBound = bound;
            bestMultipliers = point.multipliers.clone();
        }
        Arrays.setAll(columnResiduals, j -> -point.slacks[j]);
        Vectors.addTransposed(1, entries, point.x, columnResiduals);
        // The rows' rounding errors are in proportion to the multipliers.
        double total = Vectors.sum(point.x);
        double error =
                Math.max(rowError / (1 + Vectors.norm(point.multipliers)), Vectors.maxAbs(columnResiduals)) / total;
        for (int j = equalityCount; j < columnCount; j++) {
            error = Math.max(error, Math.min(point.multipliers[j], point.slacks[j] / total));
        }
        return error;
    }

    private boolean factorNormalEquations(BooleanSupplier stopped) {
        double[] vector = new double[columnCount];
        Arrays.setAll(vector, j -> j < equalityCount ? 0 : point.slacks[j] / point.multipliers[j]);
        equations.reset(vector);
        for (int i = 0; i < entries.length; i++) {
            if (i % 64 == 0 && stopped.getAsBoolean()) {
                return false;
            }
            Vectors.copy(entries[i], vector);
            Vectors.scale(Math.sqrt(point.x[i]), vector);
            equations.addOuterProduct(vector);
        }
        // Dependent constraints are common, and their pivots are rounding errors.
        return equations.factor(1e-14, stopped);
    }

    private void takeStep() {
        double[] targets = new double[columnCount];
        Point direction = computeDirection(targets);
        if (equalityCount < columnCount) {
            double length = Math.min(1, computeMaxStep(direction));
            double current = Vectors.dot(point.multipliers, point.slacks);
            double predicted = 0;
            for (int j = equalityCount; j < columnCount; j++) {
                predicted += (point.multipliers[j] + length * direction.multipliers[j])
                        * (point.slacks[j] + length * direction.slacks[j]);
            }
            double ratio = Math.clamp(predicted / current, 0.1, 0.9);
            for (int j = equalityCount; j < columnCount; j++) {
                targets[j] = ratio * ratio * ratio * current / (columnCount - equalityCount)
                        - length * length * direction.multipliers[j] * direction.slacks[j];
            }
            // Without an interior, the multipliers diverge if infeasibility falls faster than complementarity.
            Vectors.scale(1 - ratio * ratio * ratio, columnResiduals);
            direction = computeDirection(targets);
        }
        double length = Math.min(1, 0.99 * computeMaxStep(direction));
        // Weights are clipped, because those that must vanish would block every step.
        for (int i = 0; i < entries.length; i++) {
            point.x[i] =
                    Math.max(point.x[i] + length * direction.x[i], Math.max(point.x[i] * MIN_WEIGHT_RATIO, 1e-280));
        }
        Vectors.addScaled(length, direction.multipliers, point.multipliers);
        Vectors.addScaled(length, direction.slacks, point.slacks);
    }

    /** The Newton direction towards zero residuals and λ ∘ slacks = {@code targets}. */
    private Point computeDirection(double[] targets) {
        double[] dx = new double[entries.length];
        Arrays.setAll(dx, i -> point.x[i] * rowResiduals[i]);
        double[] change = new double[columnCount];
        Arrays.setAll(change, j -> (j < equalityCount ? 0 : computeSlackChange(targets, j, 0)) - columnResiduals[j]);
        Vectors.addTransposed(-1, entries, dx, change);
        equations.solve(change);
        Arrays.setAll(dx, i -> dx[i] + point.x[i] * Vectors.dot(entries[i], change));
        double[] slackChange = new double[columnCount];
        Arrays.setAll(slackChange, j -> j < equalityCount ? 0 : computeSlackChange(targets, j, change[j]));
        return new Point(dx, change, slackChange);
    }

    private double computeSlackChange(double[] targets, int column, double multiplierChange) {
        double multiplier = point.multipliers[column];
        return (targets[column] - point.slacks[column] * (multiplier + multiplierChange)) / multiplier;
    }

    private double computeMaxStep(Point direction) {
        return Math.min(
                Probabilities.computeMaxStep(point.multipliers, direction.multipliers, equalityCount),
                Probabilities.computeMaxStep(point.slacks, direction.slacks, equalityCount));
    }
}
