package io.saddlery.oracles.convex;

import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;

/**
 * Minimises a model to rounding level with Euclidean projections only: accelerated gradients (Beck and Teboulle, 2009)
 * with backtracking, restarted when the momentum is an ascent direction (O'Donoghue and Candès, 2015).
 */
final class ProjectedGradientSolver implements Stateful {
    private static final double TOLERANCE = 1e-15;

    /** Relative steps below this may be the rounding error of the projection. */
    private static final double NOISE_LEVEL = 1e-12;

    private final QuadraticModel model;
    private final Projection projection;
    private final double[] previous;
    private final double[] previousGradient;
    private final double[] extrapolated;
    private final double[] extrapolatedGradient;
    private final double[] next;
    private final double[] move;
    private final int[] changedIndices;
    private double lipschitzEstimate;

    ProjectedGradientSolver(QuadraticModel model, Projection projection) {
        this.model = model;
        this.projection = projection;
        int dimension = model.point().length;
        previous = new double[dimension];
        previousGradient = new double[dimension];
        extrapolated = new double[dimension];
        extrapolatedGradient = new double[dimension];
        next = new double[dimension];
        move = new double[dimension];
        changedIndices = new int[dimension];
    }

    void resetStepSize() {
        lipschitzEstimate = 0;
    }

    /** The square root of a bound on the condition number, to which the iteration count is proportional. */
    double getSqrtConditionBound() {
        return Math.sqrt(
                model.matrix().getEigenvalueUpperBound() / model.matrix().getEigenvalueLowerBound());
    }

    /** Returns the iteration count, or −1 if {@code maxIterations} were not enough; the point stays feasible. */
    int minimise(int maxIterations) {
        lipschitzEstimate = Math.max(lipschitzEstimate, model.matrix().getEigenvalueLowerBound());
        double scale = Vectors.norm(model.point());
        double minLength = Double.POSITIVE_INFINITY;
        int stallCount = 0;
        int iterationsSinceRestart = 0;
        for (int iteration = 1; iteration <= maxIterations; iteration++) {
            takeStep(Math.max(0, (iterationsSinceRestart - 1.0) / (iterationsSinceRestart + 2)));
            double length = Vectors.distance(next, extrapolated);
            scale = Math.max(scale, Vectors.norm(next));
            stallCount = length < minLength ? 0 : stallCount + 1;
            minLength = Math.min(minLength, length);
            if (!(length > TOLERANCE * scale) || (length < NOISE_LEVEL * scale && stallCount > 10 + iteration / 4)) {
                return iteration;
            }
            iterationsSinceRestart = checkRestart(length, scale) ? 0 : iterationsSinceRestart + 1;
        }
        return -1;
    }

    private void takeStep(double momentum) {
        double[] point = model.point();
        double[] gradient = model.gradient();
        double stepSize = 1 / lipschitzEstimate;
        for (int i = 0; i < next.length; i++) {
            extrapolated[i] = point[i] + momentum * (point[i] - previous[i]);
            extrapolatedGradient[i] = gradient[i] + momentum * (gradient[i] - previousGradient[i]);
            next[i] = extrapolated[i] - stepSize * extrapolatedGradient[i];
        }
        projection.project(next);
        int count = 0;
        for (int i = 0; i < next.length; i++) {
            changedIndices[count] = i;
            move[count] = next[i] - point[i];
            count += next[i] != point[i] ? 1 : 0;
        }
        Vectors.copy(point, previous);
        System.arraycopy(gradient, 0, previousGradient, 0, next.length);
        Vectors.copy(next, point);
        model.matrix().addProduct(changedIndices, move, count, gradient);
    }

    /** Whether the momentum was an ascent direction or the step was too long; the latter also reduces the step size. */
    private boolean checkRestart(double length, double scale) {
        double[] gradient = model.gradient();
        double curvature = 0;
        double ascent = 0;
        for (int i = 0; i < next.length; i++) {
            curvature += (next[i] - extrapolated[i]) * (gradient[i] - extrapolatedGradient[i]);
            ascent += (extrapolated[i] - next[i]) * (next[i] - previous[i]);
        }
        curvature /= length * length;
        if (curvature > lipschitzEstimate && length > NOISE_LEVEL * scale) {
            lipschitzEstimate = Math.min(model.matrix().getEigenvalueUpperBound(), 1.1 * curvature);
            return true;
        }
        return ascent > 0;
    }

    @Override
    public void persist(State state) {
        lipschitzEstimate = state.number("stiffness", lipschitzEstimate);
    }
}
