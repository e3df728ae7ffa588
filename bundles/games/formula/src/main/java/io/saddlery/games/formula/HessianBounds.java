package io.saddlery.games.formula;

import io.saddlery.numerics.SymmetricEigen;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Bounds on the eigenvalues of a formula's Hessian over its whole space, from intervals. */
final class HessianBounds {
    /** A bound on the rounding error of an eigenvalue, relative to the matrix's order times its maximum row sum. */
    private static final double ROUNDING = 1e-14;
    /** The number of tape steps that may be spent on subdividing the box. */
    private static final int MAX_TAPE_STEPS = 30_000;

    private final Formula formula;
    private final int groups;
    private final VariableBounds space;
    private final IntervalEvaluator entries;
    private final int size;
    private final int maxBoxes;
    private @Nullable ExactHessian exact;

    HessianBounds(Formula formula, int groups) {
        this.formula = formula;
        this.groups = groups;
        Tape tape = formula.getHessianTape(groups);
        space = formula.bounds.restrictTo(tape);
        entries = new IntervalEvaluator(tape);
        size = formula.getVariables(groups).size();
        maxBoxes = tape.steps.length == tape.parameterStepCount
                ? 1
                : MAX_TAPE_STEPS / (tape.steps.length + size * size * size + 30);
    }

    /** A proven lower bound on the eigenvalues. The box with the minimum bound is bisected while that is negative. */
    double computeMinEigenvalueBound() {
        record Part(VariableBounds space, double bound) {}
        PriorityQueue<Part> parts = new PriorityQueue<>(Comparator.comparingDouble(Part::bound));
        parts.add(new Part(space, computeMinEigenvalueBound(space)));
        // Across a pole, convex pieces need not make a convex whole.
        boolean divisible = Double.isFinite(computeNormBound());
        while (divisible && parts.size() < maxBoxes && parts.element().bound() < 0) {
            parts.remove().space().bisect().forEach(half -> parts.add(new Part(half, computeMinEigenvalueBound(half))));
        }
        return parts.element().bound();
    }

    /** A lower bound on the eigenvalues over one box, by Weyl's inequality or by Gershgorin's theorem. */
    private double computeMinEigenvalueBound(VariableBounds part) {
        part.enclose(entries);
        double[][] centre = createMatrix((i, j) -> i == j ? getEntry(i, j).low : getMidpoint(i, j));
        double[][] radii = createMatrix((i, j) -> i == j ? 0 : getEntry(i, j).high - getMidpoint(i, j));
        if (!isFinite(centre) || !isFinite(radii)) {
            return Double.NEGATIVE_INFINITY;
        }
        double eigenvalueBound = SymmetricEigen.computeEigenvalues(centre)[0] - computeNorm(radii);
        double gershgorinBound = Double.POSITIVE_INFINITY;
        double maxRowSum = 0;
        for (int i = 0; i < size; i++) {
            gershgorinBound = Math.min(gershgorinBound, computeGershgorinBound(entries, size, i));
            maxRowSum = Math.max(maxRowSum, Math.abs(centre[i][i]) + sumOffDiagonal(entries, size, i));
        }
        double error = ROUNDING * size * maxRowSum;
        double bound = Math.max(gershgorinBound, subtractError(eigenvalueBound, error));
        if (bound >= 0 || bound < -2 * error) {
            return bound;
        }
        if (exact == null) {
            exact = new ExactHessian(formula, groups);
        }
        return exact.isPositiveSemidefinite(part) ? 0 : bound;
    }

    /** Returns the left end of one row's Gershgorin disc, which is exact if the row has only a diagonal entry. */
    static double computeGershgorinBound(IntervalEvaluator hessian, int size, int row) {
        double radius = sumOffDiagonal(hessian, size, row);
        return subtractError(hessian.getOutput(row * size + row).low - radius, ROUNDING * size * radius);
    }

    private static double sumOffDiagonal(IntervalEvaluator hessian, int size, int row) {
        double sum = 0;
        for (int j = 0; j < size; j++) {
            sum += j == row
                    ? 0
                    : hessian.getOutput(Math.max(row, j) * size + Math.min(row, j))
                            .getMagnitude();
        }
        return sum;
    }

    /** Lowers {@code bound} by its rounding error, unless the bound is positive and accurate to ten digits. */
    private static double subtractError(double bound, double error) {
        return error <= 1e-10 * bound ? bound : bound - error;
    }

    /** A proven upper bound on the Hessian's norm. */
    double computeNormBound() {
        space.enclose(entries);
        return computeNorm(createMatrix(this::getMidpoint))
                + computeNorm(createMatrix((i, j) -> getEntry(i, j).high - getMidpoint(i, j)));
    }

    private Interval getEntry(int i, int j) {
        return entries.getOutput(Math.max(i, j) * size + Math.min(i, j));
    }

    private double getMidpoint(int i, int j) {
        return (getEntry(i, j).low + getEntry(i, j).high) / 2;
    }

    private interface Entries {
        double at(int row, int column);
    }

    private double[][] createMatrix(Entries source) {
        double[][] matrix = new double[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                matrix[i][j] = source.at(i, j);
            }
        }
        return matrix;
    }

    private static boolean isFinite(double[][] matrix) {
        return Arrays.stream(matrix).allMatch(Vectors::allFinite);
    }

    private static double computeNorm(double[][] symmetric) {
        if (!isFinite(symmetric)) {
            return Double.POSITIVE_INFINITY;
        }
        double[] eigenvalues = SymmetricEigen.computeEigenvalues(symmetric);
        return Math.max(-eigenvalues[0], eigenvalues[eigenvalues.length - 1]);
    }
}
