package io.saddlery.oracles.matrix;

import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.NormalEquations;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Solves a Newton system by eliminating the longer unknown. The other is found by conjugate gradients, by a dense
 * Cholesky factorisation, or by the first until they once cost more than the second.
 */
final class ReducedNewtonSystem implements NewtonSystem {
    private static final double TOLERANCE = 1e-9;
    /** An interior-point method refines its directions, so it needs less from each solve. */
    private static final double PRECONDITIONED_TOLERANCE = 0.05;

    private static final int MAX_PRECONDITIONED_ITERATIONS = 24;
    /** A row that adds less than this fraction of the diagonal is left out of the factorisation. */
    private static final double NEGLIGIBLE_TERM = 1e-6;

    private static final double[] NONE = {};

    private final NormalisedMatrix payoffs;
    private final BooleanSupplier stopped;
    /** Whether dy is eliminated, so that A below stands for −Aᵀ. */
    private final boolean transposed;

    private final int longCount;
    private final int shortCount;
    private final double maxIterations;
    private final @Nullable NewtonSystem preconditioner;
    private double[] longScales = NONE;
    private double[] shortScales = NONE;
    private double[] onesSolution = NONE;
    private @Nullable NormalEquations equations;

    private boolean exhausted;

    private ReducedNewtonSystem(
            NormalisedMatrix payoffs,
            double maxIterations,
            @Nullable NewtonSystem preconditioner,
            BooleanSupplier stopped) {
        this.payoffs = payoffs;
        this.maxIterations = maxIterations;
        this.preconditioner = preconditioner;
        this.stopped = stopped;
        transposed = payoffs.getRowCount() < payoffs.getColumnCount();
        longCount = Math.max(payoffs.getRowCount(), payoffs.getColumnCount());
        shortCount = Math.min(payoffs.getRowCount(), payoffs.getColumnCount());
    }

    static NewtonSystem createDirect(NormalisedMatrix payoffs, BooleanSupplier stopped) {
        return new ReducedNewtonSystem(payoffs, 0, null, stopped);
    }

    static NewtonSystem createAdaptive(NormalisedMatrix payoffs, BooleanSupplier stopped) {
        if (Math.min(payoffs.getRowCount(), payoffs.getColumnCount()) <= 64) {
            return createDirect(payoffs, stopped);
        }
        // A factorisation serves two solves, and an iteration takes two passes.
        double maxIterations = InteriorPoint.fitsInHeap(payoffs)
                ? InteriorPoint.estimateCost(payoffs) / 30 / payoffs.estimatePassCost(payoffs.getColumnCount())
                : Double.POSITIVE_INFINITY;
        return new ReducedNewtonSystem(payoffs, maxIterations, null, stopped);
    }

    /** Never factors densely, and is exhausted once the preconditioner is not good enough. */
    static NewtonSystem createPreconditioned(
            NormalisedMatrix payoffs, NewtonSystem preconditioner, BooleanSupplier stopped) {
        return new ReducedNewtonSystem(payoffs, MAX_PRECONDITIONED_ITERATIONS, preconditioner, stopped);
    }

    @Override
    public boolean isExhausted() {
        return exhausted;
    }

    @Override
    public void setScales(double[] rowScales, double[] columnScales) {
        longScales = transposed ? columnScales : rowScales;
        shortScales = transposed ? rowScales : columnScales;
        onesSolution = NONE;
        if (preconditioner != null) {
            preconditioner.setScales(rowScales, columnScales);
        }
    }

    @Override
    public Direction solve(double[] f, double[] g) {
        double[] longSide = (transposed ? g : f).clone();
        double[] rightSide = multiplyLeft(applyCovariance(longScales, longSide));
        Arrays.setAll(rightSide, k -> (transposed ? f : g)[k] - rightSide[k]);
        double[] shortStep = new double[shortCount];
        if (preconditioner != null) {
            double norm =
                    computeSquaredNorm(longScales, longSide) + computeSquaredNorm(shortScales, transposed ? f : g);
            exhausted |= !runConjugateGradients(
                    rightSide, shortStep, PRECONDITIONED_TOLERANCE * PRECONDITIONED_TOLERANCE * norm);
        } else if (equations != null
                || !runConjugateGradients(
                        rightSide.clone(),
                        shortStep,
                        TOLERANCE * TOLERANCE * computeSquaredNorm(shortScales, rightSide))) {
            shortStep = solveDirectly(rightSide);
        }
        Vectors.addScaled(1, multiplyRight(shortStep), longSide);
        double[] longStep = applyCovariance(longScales, longSide);
        return transposed ? new Direction(shortStep, longStep) : new Direction(longStep, shortStep);
    }

    /** (diag p − ppᵀ / Σp) v, which sums to 0. */
    private static double[] applyCovariance(double[] scales, double[] vector) {
        double mean = Vectors.dot(scales, vector) / Vectors.sum(scales);
        double[] result = new double[vector.length];
        for (int k = 0; k < result.length; k++) {
            result[k] = scales[k] * (vector[k] - mean);
        }
        return result;
    }

    private double[] multiplyRight(double[] vector) {
        return transposed ? negate(payoffs.multiplyLeft(vector)) : payoffs.multiplyRight(vector);
    }

    private double[] multiplyLeft(double[] vector) {
        return transposed ? negate(payoffs.multiplyRight(vector)) : payoffs.multiplyLeft(vector);
    }

    private static double[] negate(double[] vector) {
        Vectors.scale(-1, vector);
        return vector;
    }

    /** The norm in which errors matter; it ignores a constant. */
    private static double computeSquaredNorm(double[] scales, double[] vector) {
        double mean = Vectors.dot(scales, vector) / Vectors.sum(scales);
        double sum = 0;
        for (int k = 0; k < vector.length; k++) {
            sum += scales[k] * (vector[k] - mean) * (vector[k] - mean);
        }
        return sum;
    }

    private double[] precondition(double[] residual) {
        if (preconditioner == null) {
            return applyCovariance(shortScales, residual);
        }
        double[] zeros = new double[longCount];
        return transposed
                ? preconditioner.solve(residual, zeros).x()
                : preconditioner.solve(zeros, residual).y();
    }

    /** Returns false if it needs too many iterations to bring the residual's squared norm to {@code target}. */
    private boolean runConjugateGradients(double[] residual, double[] solution, double target) {
        double[] direction = new double[shortCount];
        double[] ones = Vectors.filled(shortCount, 1);
        double lastNorm = 1;
        for (int iteration = 0; iteration < maxIterations; iteration++) {
            Vectors.addScaled(-Vectors.dot(shortScales, residual) / Vectors.sum(shortScales), ones, residual);
            if (!(computeSquaredNorm(shortScales, residual) > target)
                    || iteration > 20 * shortCount
                    || stopped.getAsBoolean()) {
                return true;
            }
            double[] preconditioned = precondition(residual);
            double norm = Vectors.dot(residual, preconditioned);
            Vectors.scale(norm / lastNorm, direction);
            Vectors.addScaled(1, preconditioned, direction);
            lastNorm = norm;
            double[] product = multiplyLeft(applyCovariance(longScales, multiplyRight(direction)));
            for (int k = 0; k < shortCount; k++) {
                product[k] += direction[k] / shortScales[k];
            }
            double length = norm / Vectors.dot(direction, product);
            Vectors.addScaled(length, direction, solution);
            Vectors.addScaled(-length, product, residual);
        }
        return false;
    }

    private double[] solveDirectly(double[] rightSide) {
        NormalEquations system = equations == null ? new NormalEquations(shortCount, payoffs.getWorkers()) : equations;
        equations = system;
        if (onesSolution.length == 0) {
            if (!factor(system)) {
                return new double[shortCount];
            }
            onesSolution = Vectors.filled(shortCount, 1);
            system.solve(onesSolution);
        }
        system.solve(rightSide);
        Vectors.addScaled(-Vectors.sum(rightSide) / Vectors.sum(onesSolution), onesSolution, rightSide);
        return rightSide;
    }

    /** Factors diag(1 / q) plus the scatter matrix of the rows, weighted by p. */
    private boolean factor(NormalEquations system) {
        double[] mean = multiplyLeft(longScales);
        Vectors.scale(1 / Vectors.sum(longScales), mean);
        double[] row = new double[shortCount];
        Arrays.setAll(row, k -> 1 / shortScales[k]);
        system.reset(row);
        double minScale = NEGLIGIBLE_TERM / (Vectors.sum(shortScales) * payoffs.getRange() * payoffs.getRange());
        for (int i = 0; i < longCount; i++) {
            if (i % 64 == 0 && stopped.getAsBoolean()) {
                return false;
            }
            if (longScales[i] < minScale) {
                continue;
            }
            payoffs.readLine(transposed, i, row);
            Vectors.addScaled(transposed ? 1 : -1, mean, row);
            Vectors.scale(Math.sqrt(longScales[i]), row);
            system.addOuterProduct(row);
        }
        return system.factor(stopped);
    }
}
