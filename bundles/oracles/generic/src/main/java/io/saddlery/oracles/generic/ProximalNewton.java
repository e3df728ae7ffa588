package io.saddlery.oracles.generic;

import io.saddlery.numerics.LuSolver;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The proximal point method, with each step solved by semismooth Newton on Robinson's normal map (1992):
 * R(v) = τF(z) + (v − z) + μ(z − c), where z is the projection of v and c is the last iterate.
 *
 * <p>The projection is differentiated numerically, so any convex set will do, and on a polyhedron with an affine
 * operator a step that has the right active set is exact. The weight μ starts near 0, which is plain Newton; it is
 * raised when Newton fails and lowered when it succeeds.
 */
final class ProximalNewton {
    private static final double INITIAL_WEIGHT = 0x1p-30;
    private static final double MIN_WEIGHT = 0x1p-46;
    private static final double FALLBACK_WEIGHT = 0x1p-4;
    private static final double MAX_WEIGHT = 0x1p16;
    private static final int MAX_STALLED_STEPS = 6;
    private static final int MAX_STALLED_ITERATIONS = 60;
    private static final int FAILED = -1;

    private final ViSolverState problem;
    private final ProductSet space;
    private final LuSolver factors;
    private final double[][] jacobian;
    private final double[] v;
    private final double[] z;
    private final double[] field;
    private final double[] residual;
    private final double[] lastV;
    private final double[] centre;
    private final double[] shift;
    private final double[] change;
    private double error;
    private double weight;
    private boolean factored;
    private double lastStep;

    ProximalNewton(ViSolverState problem) {
        this.problem = problem;
        space = problem.getSpace();
        int dimension = space.getDimension();
        factors = new LuSolver(dimension);
        jacobian = new double[dimension][dimension];
        v = new double[dimension];
        z = new double[dimension];
        field = new double[dimension];
        residual = new double[dimension];
        lastV = new double[dimension];
        centre = new double[dimension];
        shift = new double[dimension];
        change = new double[dimension];
    }

    /** @param onFailure called after each failed step, and returns whether to stop */
    void solve(BooleanSupplier onFailure) {
        initialise();
        double bestError = problem.getError();
        boolean failedBefore = false;
        for (int stalledCount = 0;
                stalledCount < (problem.isConverged() ? 2 : MAX_STALLED_ITERATIONS) && !problem.isFinished();
                stalledCount++) {
            double before = problem.getError();
            int steps = takeProximalStep();
            if (steps == FAILED) {
                setWeight(Math.max(8 * weight, failedBefore ? 0 : FALLBACK_WEIGHT));
                failedBefore = true;
                if (weight > MAX_WEIGHT || onFailure.getAsBoolean()) {
                    return;
                }
            } else if (problem.getError() > before / 1024) {
                setWeight(Math.max(MIN_WEIGHT, weight / (steps <= 2 ? 64 : 4)));
            }
            if (problem.getError() < bestError / 2) {
                bestError = problem.getError();
                stalledCount = -1;
            }
        }
    }

    private void initialise() {
        setWeight(INITIAL_WEIGHT);
        SolutionCandidate start = problem.getBest();
        problem.computeForwardStep(start.getPoint(), start.getOperatorValue(), 1, v);
        if (!evaluateIterate()) {
            Vectors.copy(start.getPoint(), v);
            evaluateIterate();
        }
    }

    private void setWeight(double next) {
        weight = next;
        factored = false;
        lastStep = Double.POSITIVE_INFINITY;
    }

    /** Returns the number of Newton steps, or restores the iterate and returns {@link #FAILED}. */
    private int takeProximalStep() {
        Vectors.copy(v, lastV);
        Vectors.copy(z, centre);
        double size = measureResidual();
        double minResidual = size;
        int steps = 0;
        for (int stalledCount = 0;
                stalledCount < MAX_STALLED_STEPS && !problem.isStopRequested() && takeNewtonStep();
                stalledCount++) {
            steps++;
            double before = size;
            size = measureResidual();
            factored = size < before / 64;
            if (size <= Math.max(problem.getExactTolerance(), 0.1 * weight * computeDistanceFromCentre())
                    || (size <= problem.getConvergedTolerance() && size > before / 2)) {
                problem.acceptIfNoWorse(z, field, error);
                return steps;
            }
            if (size < minResidual / 2) {
                minResidual = size;
                stalledCount--;
            }
        }
        Vectors.copy(lastV, v);
        evaluateIterate();
        return FAILED;
    }

    private boolean takeNewtonStep() {
        if (!factored && !(computeJacobian() && factors.factor(jacobian))) {
            return false;
        }
        factors.solve(residual);
        lastStep = problem.computeScaledNorm(residual);
        Vectors.addScaled(-1, residual, v);
        return Vectors.allFinite(v) && evaluateIterate();
    }

    /** Recomputes z and F(z) from v, and returns whether they are finite. */
    private boolean evaluateIterate() {
        error = problem.evaluateNormalMap(v, z, field, residual);
        return !Double.isNaN(error);
    }

    private double measureResidual() {
        double[] step = problem.getStepSizes();
        for (int i = 0; i < v.length; i++) {
            residual[i] = step[i] * field[i] + (v[i] - z[i]) + weight * (z[i] - centre[i]);
        }
        return problem.computeScaledNorm(residual);
    }

    private double computeDistanceFromCentre() {
        Vectors.copy(z, shift);
        Vectors.addScaled(-1, centre, shift);
        return problem.computeScaledNorm(shift);
    }

    private boolean computeJacobian() {
        // The finite difference shrinks with the steps, so that it does not cross a nonsmooth point at the solution.
        double scale = Math.max(problem.computeScaledNorm(v), 0x1p-10);
        double relative = Math.max(0x1p-44 * scale, Math.min(lastStep / 16, 0x1p-25 * scale));
        double[][] matrix = problem.getOperator().getJacobian();
        for (int seat = 0; seat < space.getPlayerCount(); seat++) {
            for (int j = space.getOffset(seat); j < space.getOffset(seat + 1); j++) {
                if (!fillColumn(seat, j, relative * problem.getLengthScales()[j], matrix)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean fillColumn(int seat, int column, double difference, double @Nullable [][] matrix) {
        int from = space.getOffset(seat);
        Vectors.copy(z, shift);
        System.arraycopy(v, from, shift, from, space.getOffset(seat + 1) - from);
        shift[column] += difference;
        double perUnit = 1 / (shift[column] - v[column]);
        space.project(seat, shift);
        if (!measureChange(matrix) || (column % 32 == 31 && problem.isStopRequested())) {
            return false;
        }
        double[] step = problem.getStepSizes();
        for (int i = 0; i < v.length; i++) {
            double slope = shift[i] * perUnit;
            jacobian[i][column] = ((i == column ? 1 : 0) - slope) + weight * slope + step[i] * change[i] * perUnit;
        }
        return true;
    }

    /** Replaces a point near z by its displacement, and computes the operator's change along it. */
    private boolean measureChange(double @Nullable [][] matrix) {
        if (Arrays.equals(shift, z)) {
            Arrays.fill(shift, 0);
            Arrays.fill(change, 0);
        } else if (matrix != null) {
            Vectors.addScaled(-1, z, shift);
            Vectors.multiply(matrix, shift, change);
        } else if (problem.evaluate(shift, change)) {
            Vectors.addScaled(-1, z, shift);
            Vectors.addScaled(-1, field, change);
        } else {
            return false;
        }
        return true;
    }
}
