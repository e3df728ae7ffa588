package io.saddlery.oracles.generic;

import io.saddlery.numerics.Vectors;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Solves a monotone variational inequality by Newton, first-order and ellipsoid methods, selected by dimension. */
final class MonotoneSolver {
    /** Up to this dimension a Newton step costs no more than a few first-order ones. */
    private static final int MAX_SMALL_DIMENSION = 32;

    private static final int MAX_NEWTON_DIMENSION = 1200;
    private static final int MAX_ITERATIONS = 200_000;
    private static final int MAX_PASSES = 5;

    /** Newton's method may use this many evaluations times d², a fifth of the ellipsoid method's, before that is tried. */
    private static final int NEWTON_EVALUATION_FACTOR = 15;

    /** A gap below this fraction of the payoff's scale is rounding error. */
    private static final double ROUNDING = 1e-13;

    /** A larger natural residual at a solution shows that the operator is discontinuous there. */
    private static final double MIN_NONSMOOTH_RESIDUAL = 1e-8;

    private final ProductSet space;
    private final ViSolverState problem;
    private final FirstOrderMethod firstOrder;
    private final double[] initialOperatorNorms;
    private @Nullable ProximalNewton newton;
    private @Nullable AndersonAcceleration anderson;
    private final BooleanSupplier onNewtonFailure = this::tryEllipsoidMethod;
    private double startSize;
    private double modulus;
    private boolean ellipsoidTried;
    private boolean solvedNonsmooth;

    /** @param gradient whether the operator is a gradient, which permits acceleration */
    MonotoneSolver(ProductSet space, boolean gradient) {
        this.space = space;
        problem = new ViSolverState(space);
        firstOrder = gradient ? new AcceleratedGradient(problem) : new Extragradient(problem);
        initialOperatorNorms = new double[space.getPlayerCount()];
    }

    /** Returns a solution that is valid until the next call. {@code lambda} is the strong monotonicity, or 0. */
    SolutionCandidate solve(
            MonotoneOperator field, double[] start, double lambda, Predicate<SolutionCandidate> stopCondition) {
        problem.initialise(field, start, stopCondition);
        problem.calibrateScales();
        recordInitialScales();
        modulus = lambda;
        ellipsoidTried = false;
        solvedNonsmooth = false;
        for (int pass = 0; pass < MAX_PASSES && !problem.isFinished(); pass++) {
            runSmoothMethods();
            if (solvedNonsmooth) {
                return problem.getBest();
            }
            if (problem.isStopRequested() || (problem.isConverged() && field.getJacobian() != null)) {
                break;
            }
            // If the operator's Lipschitz constant has dropped, the old step sizes understate the residual.
            if (problem.calibrateScales() < 16) {
                break;
            }
        }
        if (!problem.isStopRequested() && !problem.isConverged() && !hasDiverged()) {
            if (space.getDimension() <= MAX_SMALL_DIMENSION) {
                new EllipsoidMethod(problem, lambda).solve();
            } else if (space.getDimension() <= MAX_NEWTON_DIMENSION) {
                firstOrder.iterate(MAX_ITERATIONS);
            }
        }
        return problem.getBest();
    }

    private void runSmoothMethods() {
        int dimension = space.getDimension();
        if (dimension > MAX_SMALL_DIMENSION) {
            if (anderson == null) {
                anderson = new AndersonAcceleration(problem);
            }
            anderson.solve();
        }
        if (dimension > MAX_SMALL_DIMENSION && !problem.isConverged()) {
            firstOrder.iterate(dimension <= MAX_NEWTON_DIMENSION ? 3 * dimension : MAX_ITERATIONS);
        }
        if (dimension <= MAX_NEWTON_DIMENSION
                && !problem.isFinished()
                && (dimension <= MAX_SMALL_DIMENSION || !problem.isConverged())) {
            if (newton == null) {
                newton = new ProximalNewton(problem);
            }
            newton.solve(onNewtonFailure);
        }
    }

    /**
     * Newton's method cannot converge at a kink, and needs many evaluations to give up. So once it fails, the ellipsoid
     * method is tried. Its result is kept, and true returned, if it is exact and the problem is nonsmooth there.
     */
    private boolean tryEllipsoidMethod() {
        int dimension = space.getDimension();
        if (ellipsoidTried
                || dimension > MAX_SMALL_DIMENSION
                || problem.isConverged()
                || problem.getEvaluationCount() < (long) NEWTON_EVALUATION_FACTOR * dimension * dimension) {
            return false;
        }
        ellipsoidTried = true;
        SolutionCandidate best = problem.getBest();
        double[] newtonPoint = best.getPoint().clone();
        double[] newtonOperator = best.getOperatorValue().clone();
        double scale = Math.min(problem.computeMinPayoffScale(), new EllipsoidMethod(problem, modulus).solve());
        double[] operator = new double[dimension];
        solvedNonsmooth = problem.isStopRequested()
                || (best.computeGap(modulus) <= ROUNDING * scale
                        && problem.evaluate(best.getPoint(), operator)
                        && problem.computeNaturalResidual(best.getPoint(), operator) > MIN_NONSMOOTH_RESIDUAL);
        if (!solvedNonsmooth) {
            best.set(newtonPoint, newtonOperator);
        }
        return solvedNonsmooth;
    }

    private void recordInitialScales() {
        startSize = Math.max(1, Vectors.maxAbs(problem.getBest().getPoint()));
        for (int seat = 0; seat < initialOperatorNorms.length; seat++) {
            int first = space.getOffset(seat);
            double rate = first < space.getOffset(seat + 1)
                    ? problem.getLengthScales()[first] / problem.getStepSizes()[first]
                    : 0;
            initialOperatorNorms[seat] =
                    Math.max(rate, space.computeNorm(seat, problem.getBest().getOperatorValue()));
        }
    }

    /** Whether the last solve converged to the precision of float64. */
    boolean isConverged() {
        return problem.isConverged();
    }

    /** Whether the residual is negligible relative to the operator at the start. This is not a certificate. */
    boolean isResidualNegligible() {
        SolutionCandidate best = problem.getBest();
        for (int seat = 0; seat < initialOperatorNorms.length; seat++) {
            if (space.computeProjectedGradientNorm(seat, best.getPoint(), best.getOperatorValue())
                    > 1e-12 * initialOperatorNorms[seat]) {
                return false;
            }
        }
        return true;
    }

    /** Whether the iterates of the last solve diverged, as they do when there is no solution. */
    boolean hasDiverged() {
        return !space.isBounded() && Vectors.maxAbs(problem.getBest().getPoint()) > 1e9 * startSize;
    }
}
