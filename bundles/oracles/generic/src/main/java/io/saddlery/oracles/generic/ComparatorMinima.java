package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.game.Game;
import io.saddlery.api.theory.StronglyConvex;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.AffineBlock;
import io.saddlery.numerics.gap.ParametricQuadraticOracle;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Minimises one player's part of g′ in a quadratic game, for each comparator (u′, v′): its loss against v′, minus that
 * loss at u′. The problems differ only in the linear term Cv′, so on one face their minimisers differ by constant
 * vectors. A minimiser is extrapolated from the last one that was solved, in O(d), if its certificate allows. Results
 * depend only on the round. Not thread-safe.
 */
final class ComparatorMinima {
    private static final double RELATIVE_ROUNDING = 1e-15;
    private static final int CACHED_FACE_BITS = 6;

    private final AffineBlock block;
    private final Domain domain;
    private final ConstraintSet region;
    private final @Nullable ParametricQuadraticOracle parametricOracle;
    private final @Nullable Box box;
    private final QuadraticOracle oracle;
    private final @Nullable LinearOracle linearOracle;
    private final double lambda;
    private final double[][] comparators;
    private final double[][] opponents;

    /** Cv′ for each comparator. */
    private final double[][] couplingTerms;

    /** Cv′ + Hu′ for each comparator. */
    private final double[][] comparatorTerms;

    private final @Nullable FaceShifts[] cache = new FaceShifts[1 << CACHED_FACE_BITS];
    private final double[] minima;
    private final double[] errors;
    private final double[] cost;
    private final double[] solvedPoint;
    private final double[] solvedGradient;
    private final double[] point;
    private final double[] gradient;
    private boolean linear;

    /** The parts of each comparator's minimiser and gradient that come from Cv′, on one face. */
    private static final class FaceShifts {
        final long face;
        final double[][] points;
        final double[][] gradients;

        FaceShifts(long face, int comparatorCount) {
            this.face = face;
            points = new double[comparatorCount][];
            gradients = new double[comparatorCount][];
        }
    }

    ComparatorMinima(Capabilities game, Seat seat, double[][] comparators, double[][] opponents) {
        this.comparators = comparators;
        this.opponents = opponents;
        domain = game.require(Game.KEY).domain(seat);
        Capabilities oracles = game.of(domain);
        block = new AffineBlock(game, seat);
        region = ConstraintSet.of(oracles).orElseThrow();
        box = region.findBoundedBox().orElse(null);
        parametricOracle = oracles.find(ParametricQuadraticOracle.PARAMETRIC).orElse(null);
        oracle = parametricOracle == null ? oracles.require(QuadraticOracle.KEY) : parametricOracle;
        linearOracle = oracles.find(LinearOracle.KEY).orElse(null);
        lambda = game.find(StronglyConvex.KEY).map(StronglyConvex::lambda).orElse(0.0);
        cost = new double[domain.dimension()];
        solvedPoint = new double[cost.length];
        solvedGradient = new double[cost.length];
        point = new double[cost.length];
        gradient = new double[cost.length];
        couplingTerms = new double[comparators.length][cost.length];
        comparatorTerms = new double[comparators.length][cost.length];
        minima = new double[comparators.length];
        errors = new double[comparators.length];
    }

    double getMinimum(int index) {
        return minima[index];
    }

    /** An upper bound on the excess of {@link #getMinimum} over the true minimum. */
    double getError(int index) {
        return errors[index];
    }

    /** Solves the problems of the first {@code count} comparators. */
    void solveRound(long round, int count) {
        if (block.loadRound(round)) {
            updateTerms();
        }
        Vectors.copy(comparators[0], solvedPoint);
        for (int index = 0; index < count; ) {
            double[][] sensitivity = solveProblem(index);
            index = sensitivity == null || index + 1 == count ? index + 1 : extrapolateFrom(index, count, sensitivity);
        }
    }

    private void updateTerms() {
        for (int k = 0; k < comparators.length; k++) {
            Vectors.multiply(block.getCoupling(), opponents[k], couplingTerms[k]);
            Vectors.multiply(block.getHessian(), comparators[k], comparatorTerms[k]);
            Vectors.addScaled(1, couplingTerms[k], comparatorTerms[k]);
        }
        linear = Stream.of(block.getHessian()).allMatch(row -> Vectors.maxAbs(row) == 0);
        Arrays.fill(cache, null);
    }

    /** Returns the minimiser's sensitivity, if it is known. */
    private double @Nullable [][] solveProblem(int index) {
        Vectors.copy(block.getOffset(), cost);
        Vectors.addScaled(1, couplingTerms[index], cost);
        double[][] sensitivity = null;
        if (linear && linearOracle != null) {
            linearOracle.minimise(cost, solvedPoint);
        } else {
            oracle.minimise(block.getHessian(), cost, solvedPoint);
            sensitivity = parametricOracle == null ? null : parametricOracle.getSensitivity();
        }
        Vectors.multiply(block.getHessian(), solvedPoint, solvedGradient);
        Vectors.addScaled(1, cost, solvedGradient);
        recordResult(index, solvedPoint, solvedGradient);
        return sensitivity;
    }

    /** Returns the index of the first comparator after {@code solved} whose minimiser is on another face. */
    private int extrapolateFrom(int solved, int count, double[][] sensitivity) {
        FaceShifts shifts = getShifts(Objects.requireNonNull(parametricOracle).getFace());
        fillShifts(shifts, solved, sensitivity);
        double maxViolation = RELATIVE_ROUNDING / 4 * Vectors.maxAbs(solvedPoint);
        double maxError = RELATIVE_ROUNDING * Vectors.norm(cost) * region.getLengthScale(solvedPoint);
        for (int k = solved + 1; k < count; k++) {
            fillShifts(shifts, k, sensitivity);
            boolean feasible = box == null
                    ? extrapolate(shifts, solved, k) <= maxViolation
                    : extrapolateInBox(shifts, solved, k, box, maxViolation);
            if (!(feasible && errors[k] <= maxError)) {
                return k;
            }
        }
        return count;
    }

    /** Records the result of comparator {@code index}, and returns its minimiser's violation of the domain. */
    private double extrapolate(FaceShifts shifts, int solved, int index) {
        for (int i = 0; i < point.length; i++) {
            point[i] = solvedPoint[i] + (shifts.points[index][i] - shifts.points[solved][i]);
            gradient[i] = solvedGradient[i] + (shifts.gradients[index][i] - shifts.gradients[solved][i]);
        }
        recordResult(index, point, gradient);
        return domain.violation(point);
    }

    /** As {@link #extrapolate}, in one pass, since every term separates by coordinate. Returns the feasibility. */
    private boolean extrapolateInBox(FaceShifts shifts, int solved, int index, Box bounds, double maxViolation) {
        double[] pointShift = shifts.points[index];
        double[] gradientShift = shifts.gradients[index];
        double[] solvedPointShift = shifts.points[solved];
        double[] solvedGradientShift = shifts.gradients[solved];
        double[] comparator = comparators[index];
        double[] comparatorTerm = comparatorTerms[index];
        double[] offset = block.getOffset();
        double sum = 0;
        double error = 0;
        for (int i = 0; i < offset.length; i++) {
            double coordinate = solvedPoint[i] + (pointShift[i] - solvedPointShift[i]);
            double slope = solvedGradient[i] + (gradientShift[i] - solvedGradientShift[i]);
            double aboveLower = coordinate - bounds.lower()[i];
            double belowUpper = bounds.upper()[i] - coordinate;
            if (!(aboveLower >= -maxViolation && belowUpper >= -maxViolation)) {
                return false;
            }
            sum += (slope + (offset[i] + comparatorTerm[i])) * (coordinate - comparator[i]);
            // The sign of a free coordinate's slope is rounding error, so a branch on it would be mispredicted.
            error += (Math.abs(slope) + slope) * aboveLower + (Math.abs(slope) - slope) * belowUpper;
        }
        minima[index] = sum / 2;
        errors[index] = error < 0 ? 0 : error / 2;
        return true;
    }

    private FaceShifts getShifts(long face) {
        int slot = (int) (RandomStream.mix(face) >>> (Long.SIZE - CACHED_FACE_BITS));
        FaceShifts shifts = cache[slot];
        if (shifts == null || shifts.face != face) {
            shifts = new FaceShifts(face, comparators.length);
            cache[slot] = shifts;
        }
        return shifts;
    }

    /** The shifts are relative to comparator 0, so that a large Cv′ that all comparators share does not cancel. */
    private void fillShifts(FaceShifts shifts, int index, double[][] sensitivity) {
        if (shifts.points[index] == null) {
            double[] change = couplingTerms[index].clone();
            Vectors.addScaled(-1, couplingTerms[0], change);
            double[] pointShift = new double[change.length];
            Vectors.multiply(sensitivity, change, pointShift);
            Vectors.scale(-1, pointShift);
            Vectors.addTransposed(1, block.getHessian(), pointShift, change);
            shifts.points[index] = pointShift;
            shifts.gradients[index] = change;
        }
    }

    /** The trapezoidal rule is exact for a quadratic, and has no constant term that could cancel. */
    private void recordResult(int index, double[] minimiser, double[] gradientThere) {
        double[] offset = block.getOffset();
        double[] comparator = comparators[index];
        double[] comparatorTerm = comparatorTerms[index];
        double sum = 0;
        for (int i = 0; i < minimiser.length; i++) {
            sum += (gradientThere[i] + (offset[i] + comparatorTerm[i])) * (minimiser[i] - comparator[i]);
        }
        minima[index] = sum / 2;
        errors[index] = region.boundSuboptimality(minimiser, gradientThere, lambda);
    }
}
