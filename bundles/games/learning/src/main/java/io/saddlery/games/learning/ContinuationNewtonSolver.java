package io.saddlery.games.learning;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.Cholesky;
import io.saddlery.numerics.Vectors;
import java.util.Optional;

/**
 * Solves a robust regression by Newton's method on a smoothed worst-case loss, with a decreasing smoothing width. The
 * bounds are independent of the smoothing and of convergence: the upper bound is the model's exact worst case, and
 * the lower bound follows from strong convexity.
 */
final class ContinuationNewtonSolver implements SaddleSolver {
    private static final double INITIAL_WIDTH = 0.1;
    private static final double MIN_WIDTH = 1e-15;
    private static final double WIDTH_FACTOR = 0.2;
    private static final int MAX_STEPS_PER_WIDTH = 60;
    /** A gap of at most this is attributed to float64 rounding. */
    private static final double ROUNDING_GAP = 1e-11;

    private final SmoothedObjective problem;
    private final Payoff payoff;
    private final double ridge;

    ContinuationNewtonSolver(SmoothedObjective problem, Payoff payoff, double ridge) {
        this.problem = problem;
        this.payoff = payoff;
        this.ridge = ridge;
    }

    @Override
    public Solution solve(long round, StopCriteria goal) {
        double[] point = problem.createStartPoint();
        Incumbent best = new Incumbent(point);
        Cholesky cholesky = new Cholesky(point.length);
        for (double width = INITIAL_WIDTH; width > MIN_WIDTH; width *= WIDTH_FACTOR) {
            boolean progressing = true;
            for (int k = 0; k < MAX_STEPS_PER_WIDTH && progressing; k++) {
                progressing = takeNewtonStep(point, width, cholesky);
                best.updateBounds(point, width, !progressing);
                if (best.upper - best.lower <= Math.max(goal.gap(), 8 * Math.ulp(best.upper))) {
                    return best.toSolution(Solution.Stop.GAP);
                }
                Optional<Solution.Stop> stop = goal.listener().onProgress(best.lower, best.upper);
                if (stop.isPresent()) {
                    return best.toSolution(stop.get());
                }
            }
        }
        return best.toSolution(
                goal.gap() == 0 && best.upper - best.lower <= ROUNDING_GAP ? Solution.Stop.GAP : Solution.Stop.STALLED);
    }

    /** Takes one damped Newton step, and returns false if further steps at this width would not help. */
    private boolean takeNewtonStep(double[] point, double width, Cholesky cholesky) {
        double[] gradient = new double[point.length];
        double[][] hessian = new double[point.length][point.length];
        problem.addDerivatives(point, width, gradient, hessian);
        if (!factorHessian(hessian, cholesky)) {
            return false;
        }
        double[] direction = gradient.clone();
        cholesky.solve(direction);
        double decrement = Vectors.dot(gradient, direction);
        double value = problem.computeValue(point, width);
        double roundoff = 16 * Math.ulp(value);
        for (double stepLength = 1; stepLength > 1e-15; stepLength /= 2) {
            double[] trial = point.clone();
            Vectors.addScaled(-stepLength, direction, trial);
            if (problem.computeValue(trial, width) <= value - 0.1 * stepLength * decrement + roundoff) {
                Vectors.copy(trial, point);
                return decrement > Math.max(1e-8 * width * width, 1e-4 * roundoff);
            }
        }
        return false;
    }

    /** Rounding can make an ill-conditioned Hessian indefinite; a larger diagonal still gives a descent direction. */
    private static boolean factorHessian(double[][] hessian, Cholesky cholesky) {
        for (double damping = 1e-14; damping < 1; damping *= 100) {
            if (cholesky.factor(hessian)) {
                return true;
            }
            for (int j = 0; j < hessian.length; j++) {
                hessian[j][j] *= 1 + damping;
            }
        }
        return false;
    }

    /** The best strategy so far for each player. */
    private final class Incumbent {
        private double[] x;
        private double[] y;
        private double lower = Double.NEGATIVE_INFINITY;
        private double upper = Double.POSITIVE_INFINITY;

        Incumbent(double[] point) {
            x = problem.extractModel(point);
            y = problem.computeAdversary(point, INITIAL_WIDTH);
            upper = problem.computeWorstCase(x);
            lower = computeLowerBound(x, y);
        }

        void updateBounds(double[] point, double width, boolean converged) {
            double[] model = problem.extractModel(point);
            double[] adversary = problem.computeAdversary(point, width);
            double upperBound = problem.computeWorstCase(model);
            double lowerBound = computeLowerBound(model, adversary);
            if (converged) {
                lowerBound = Math.max(lowerBound, computeLowerBound(problem.refineModel(model, adversary), adversary));
            }
            if (upperBound < upper) {
                upper = upperBound;
                x = model;
            }
            if (lowerBound > lower) {
                lower = lowerBound;
                y = adversary;
            }
        }

        /** Bounds the minimum payoff against {@code adversary} from below, by 2c-strong convexity. */
        private double computeLowerBound(double[] model, double[] adversary) {
            double[] gradient = new double[model.length];
            payoff.gradient(1, model, adversary, gradient, new double[adversary.length]);
            return payoff.value(1, model, adversary) - Vectors.dot(gradient, gradient) / (4 * ridge);
        }

        Solution toSolution(Solution.Stop stop) {
            double value = payoff.value(1, x, y);
            Figure bounds = new Figure(value, Math.min(lower, value), Math.max(upper, value), true);
            return new Solution(Strategy.pure(x), Strategy.pure(y), bounds, stop);
        }
    }
}
