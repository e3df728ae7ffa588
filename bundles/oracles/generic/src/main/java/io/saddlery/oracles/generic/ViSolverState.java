package io.saddlery.oracles.generic;

import io.saddlery.api.RandomStream;
import io.saddlery.api.RunFailure;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * The state of a variational inequality solve: the best point so far, and a length scale and step size τ for each
 * player. The methods work in those units, so they are invariant to the scale of the payoff and of the domains.
 */
final class ViSolverState {
    private static final double EXACT_TOLERANCE = 0x1p-50;
    private static final double CONVERGED_TOLERANCE = 0x1p-41;
    private static final double PROBE_LENGTH = 0x1p-14;

    private final ProductSet space;
    private final SolutionCandidate best;
    private final double[] step;
    private final double[] size;
    private final double[] direction;
    private final double[] moved;
    private final double[] change;
    private final double[] rates;
    private MonotoneOperator field = (_, _) -> {};
    private Predicate<SolutionCandidate> stopCondition = _ -> false;
    private boolean stopRequested;
    private double error;
    private double firstError;
    private long evaluationCount;

    ViSolverState(ProductSet space) {
        this.space = space;
        best = new SolutionCandidate(space);
        step = new double[space.getDimension()];
        size = new double[step.length];
        direction = new double[step.length];
        moved = new double[step.length];
        change = new double[step.length];
        rates = new double[space.getPlayerCount()];
        RandomStream random = new RandomStream(0);
        Arrays.setAll(direction, i -> random.nextDouble(0.5, 1) * (random.nextBoolean() ? 1 : -1));
    }

    /** Starts a solve, which stops early once the best point satisfies the predicate. */
    void initialise(MonotoneOperator operator, double[] start, Predicate<SolutionCandidate> condition) {
        field = operator;
        stopCondition = condition;
        stopRequested = false;
        evaluationCount = 0;
        space.clearWarmStart();
        double[] point = best.getPoint();
        Vectors.copy(start, point);
        if (!evaluate(point, change)) {
            moveInside(point);
        }
        best.set(point, change);
    }

    /** Moves the point into the interior: an entropy or logarithm has no gradient on the boundary. */
    private void moveInside(double[] point) {
        measureSizes();
        for (int sign = -1; sign <= 1; sign += 2) {
            computeProbePoint(sign * 0.25);
            Vectors.addScaled(1, moved, point);
            Vectors.scale(0.5, point);
        }
        if (!evaluate(point, change)) {
            throw new RunFailure(
                    "the gradient is not finite at the solver's start point; restrict the domain to where the"
                            + " payoff is defined");
        }
    }

    /** Sets the scales from the operator near the best point, and returns the maximum growth factor of a step size. */
    double calibrateScales() {
        measureSizes();
        measureRates();
        double growth = 0;
        for (int seat = 0; seat < rates.length; seat++) {
            int from = space.getOffset(seat);
            int to = space.getOffset(seat + 1);
            if (from < to) {
                double operatorNorm = space.computeNorm(seat, best.getOperatorValue());
                double rate =
                        space.isBounded(seat) || rates[seat] == 0 ? Math.max(rates[seat], operatorNorm) : rates[seat];
                double length = size[from] / (rate > 0 ? rate : 1);
                growth = Math.max(growth, length / step[from]);
                Arrays.fill(step, from, to, length);
            }
        }
        error = computeNaturalResidual(best.getPoint(), best.getOperatorValue());
        firstError = error;
        return growth;
    }

    private void measureSizes() {
        for (int seat = 0; seat < rates.length; seat++) {
            Arrays.fill(
                    size,
                    space.getOffset(seat),
                    space.getOffset(seat + 1),
                    space.getLengthScale(seat, best.getPoint()));
        }
    }

    /** Estimates each player's local Lipschitz constant, per length scale. */
    private void measureRates() {
        Arrays.fill(rates, 0);
        for (int sign = -1; sign <= 1; sign += 2) {
            computeProbePoint(sign * PROBE_LENGTH);
            if (evaluate(moved, change)) {
                Vectors.addScaled(-1, best.getOperatorValue(), change);
                for (int i = 0; i < moved.length; i++) {
                    moved[i] = (moved[i] - best.getPoint()[i]) / size[i];
                }
                double distance = Math.max(PROBE_LENGTH / 16, Vectors.norm(moved));
                for (int seat = 0; seat < rates.length; seat++) {
                    rates[seat] = Math.max(rates[seat], space.computeNorm(seat, change) / distance);
                }
            }
        }
    }

    private void computeProbePoint(double length) {
        for (int i = 0; i < moved.length; i++) {
            moved[i] = best.getPoint()[i] + length * size[i] * direction[i];
        }
        space.project(moved);
    }

    ProductSet getSpace() {
        return space;
    }

    MonotoneOperator getOperator() {
        return field;
    }

    SolutionCandidate getBest() {
        return best;
    }

    double[] getStepSizes() {
        return step;
    }

    double[] getLengthScales() {
        return size;
    }

    /** Writes F(z), and returns whether it is finite. */
    boolean evaluate(double[] point, double[] out) {
        evaluationCount++;
        field.apply(point, out);
        return Vectors.allFinite(out);
    }

    /** Writes z − length · τF. */
    void computeForwardStep(double[] point, double[] operator, double length, double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = point[i] - length * step[i] * operator[i];
        }
    }

    /** The maximum norm of a displacement, in length scales. */
    double computeScaledNorm(double[] displacement) {
        double length = 0;
        for (int i = 0; i < size.length; i++) {
            double part = Math.abs(displacement[i]);
            if (part > length * size[i]) {
                length = part / size[i];
            }
        }
        return length;
    }

    /** The natural residual: the length of a projected step, which is 0 at a solution. */
    double computeNaturalResidual(double[] point, double[] operator) {
        computeForwardStep(point, operator, 1, moved);
        space.project(moved);
        Vectors.addScaled(-1, point, moved);
        return computeScaledNorm(moved);
    }

    /** Makes the point the best one if its natural residual, or a bound on it, is the minimum so far. */
    void acceptIfBetter(double[] point, double[] operator, double pointError) {
        if (pointError < error) {
            error = pointError;
            best.set(point, operator);
        }
    }

    /** Also accepts an equal error, so that the iterates diverge visibly if there is no solution. */
    void acceptIfNoWorse(double[] point, double[] operator, double pointError) {
        if (pointError <= 1.001 * error) {
            error = pointError;
            best.set(point, operator);
        }
    }

    /** The number of operator evaluations in this solve. */
    long getEvaluationCount() {
        return evaluationCount;
    }

    /** The minimum over the players of the operator's magnitude times the length scale, in units of the payoff. */
    double computeMinPayoffScale() {
        double scale = Double.POSITIVE_INFINITY;
        for (int i = 0; i < size.length; i++) {
            scale = Math.min(scale, size[i] / step[i] * size[i]);
        }
        return scale;
    }

    /**
     * Writes the projection z of {@code v}, F(z) and the normal map τF(z) + (v − z), and accepts z if it is the best point.
     *
     * @return the scaled norm of the normal map, or NaN if F(z) is not finite
     */
    double evaluateNormalMap(double[] v, double[] z, double[] operator, double[] residual) {
        Vectors.copy(v, z);
        space.project(z);
        if (!evaluate(z, operator)) {
            return Double.NaN;
        }
        for (int i = 0; i < v.length; i++) {
            residual[i] = step[i] * operator[i] + (v[i] - z[i]);
        }
        double norm = computeScaledNorm(residual);
        acceptIfBetter(z, operator, norm);
        return norm;
    }

    double getError() {
        return error;
    }

    /** The error that corresponds to machine precision. */
    double getExactTolerance() {
        return EXACT_TOLERANCE * Math.max(computeScaledNorm(best.getPoint()), firstError / 1024);
    }

    /** The error that is accepted when progress stalls, since the operator has its own rounding error. */
    double getConvergedTolerance() {
        return CONVERGED_TOLERANCE * Math.max(computeScaledNorm(best.getPoint()), 1);
    }

    boolean isConverged() {
        return error <= getConvergedTolerance();
    }

    /** Whether the caller's stop condition has been met. The methods poll it. */
    boolean isStopRequested() {
        stopRequested = stopRequested || stopCondition.test(best);
        return stopRequested;
    }

    boolean isFinished() {
        return isStopRequested() || error <= getExactTolerance();
    }
}
