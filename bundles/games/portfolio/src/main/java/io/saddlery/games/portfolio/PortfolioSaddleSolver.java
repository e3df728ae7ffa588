package io.saddlery.games.portfolio;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.numerics.BudgetProjection;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.ExposureNewtonSolver;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The saddle point of a sum of days, as one convex minimisation.
 *
 * <p>The payoff depends only on the exposure u = x / y. At the saddle point y maximises ⟨u, y⟩, which makes that
 * Σ uᵢ + δ |uᵢ − m| for a median m of u, and u minimises the payoff plus W times the logarithm of this. The scale
 * of u is free. So either m = 0, and u is the best rebalanced portfolio; or m = 1 can be assumed.
 */
final class PortfolioSaddleSolver implements SaddleSolver {
    private static final long PROGRESS_NANOS = 20_000_000;

    private final PortfolioDomains domains;
    private final double spread;
    private final LogWealthObjective objective;
    private final ExposureNewtonSolver sparseSolver;
    private final ExposureNewtonSolver medianSolver;
    private final LinearOracle yOracle;
    private final Projection yProjection;
    private Optional<Solution.Stop> earlyStop = Optional.empty();
    private long lastReportNanos;

    PortfolioSaddleSolver(PortfolioDomains domains, WeightedRelatives days) {
        this.domains = domains;
        spread = domains.spread();
        objective = new LogWealthObjective(days);
        sparseSolver = new ExposureNewtonSolver(objective, 0);
        medianSolver = new ExposureNewtonSolver(objective, spread);
        yOracle = domains.yCapabilities().require(LinearOracle.KEY);
        yProjection = domains.yCapabilities().require(Projection.KEY);
    }

    @Override
    public Solution solve(long round, StopCriteria goal) {
        earlyStop = Optional.empty();
        lastReportNanos = System.nanoTime();
        double[] uniform = Vectors.filled(domains.countAssets(), 1);
        if (spread > 0 && medianSolver.minimise(uniform, () -> true)) {
            return buildSolution(solveMedianCase(uniform), true, goal);
        }
        double[] sparse = new double[domains.countAssets()];
        sparse[objective.findPromisingAsset(sparse)] = 1;
        boolean solved = sparseSolver.minimise(sparse, () -> shouldStop(goal, () -> solveSparseCase(sparse)));
        if (spread == 0 || earlyStop.isPresent() || Vectors.sum(computeLowerBoundsOfY(sparse)) <= sparse.length) {
            return buildSolution(solveSparseCase(sparse), solved, goal);
        }
        solved = medianSolver.minimise(uniform, () -> shouldStop(goal, () -> solveMedianCase(uniform)));
        return buildSolution(solveMedianCase(uniform), solved, goal);
    }

    private boolean shouldStop(StopCriteria goal, Supplier<Solution> currentSolution) {
        if (System.nanoTime() - lastReportNanos > PROGRESS_NANOS) {
            Figure value = currentSolution.get().value();
            earlyStop = goal.listener().onProgress(value.lower(), value.upper());
            lastReportNanos = System.nanoTime();
        }
        return earlyStop.isPresent();
    }

    private Solution buildSolution(Solution solution, boolean solved, StopCriteria goal) {
        boolean reached = goal.gap() > 0 ? solution.gap() <= goal.gap() : solved;
        Solution.Stop stop = reached ? Solution.Stop.GAP : earlyStop.orElse(Solution.Stop.STALLED);
        return new Solution(solution.x(), solution.y(), solution.value(), stop);
    }

    /** For m = 0, returns y's maximum for each held asset, and for any other the minimum at which x avoids it. */
    private double[] computeLowerBoundsOfY(double[] u) {
        double[] lowerBounds = new double[u.length];
        double weight = objective.sumWeights();
        objective.computeMarginals(sparseSolver.getMarginals());
        for (int i = 0; i < u.length; i++) {
            lowerBounds[i] =
                    u[i] > 0 ? 1 + spread : clamp((1 + spread) * sparseSolver.getMarginals()[i] / weight);
        }
        return lowerBounds;
    }

    /** Where x holds few assets y has many best responses; this selects the one that manipulates least. */
    private Solution solveSparseCase(double[] u) {
        double[] y = Vectors.filled(u.length, 1);
        if (spread > 0) {
            double[] lowerBounds = computeLowerBoundsOfY(u);
            if (Vectors.sum(lowerBounds) < u.length) {
                new BudgetProjection(lowerBounds, Vectors.filled(u.length, 1 + spread), u.length).project(y);
            } else {
                y = lowerBounds;
                yProjection.project(y);
            }
        }
        return certify(u, sparseSolver.getMarginals(), y);
    }

    /** With m = 1: y is at a bound where u is off 1, and elsewhere makes x indifferent. */
    private Solution solveMedianCase(double[] u) {
        double[] y = new double[u.length];
        double psi = 0;
        for (double exposure : u) {
            psi += exposure + spread * Math.abs(exposure - 1);
        }
        double weight = objective.sumWeights();
        for (int i = 0; i < u.length; i++) {
            boolean indifferent = u[i] == 1 && weight > 0;
            y[i] = indifferent
                    ? clamp(psi * medianSolver.getMarginals()[i] / weight)
                    : 1 + spread * Math.signum(u[i] - 1);
        }
        yProjection.project(y);
        return certify(u, medianSolver.getMarginals(), y);
    }

    private double clamp(double y) {
        return Math.clamp(y, 1 - spread, 1 + spread);
    }

    /** Takes the x whose exposure against y lies along u, and bounds both best responses by their tangents. */
    private Solution certify(double[] u, double[] marginals, double[] y) {
        int n = u.length;
        double scale = Vectors.dot(u, y);
        double[] x = new double[n];
        double[] gradientOfX = new double[n];
        double[] gradientOfY = new double[n];
        for (int i = 0; i < n; i++) {
            x[i] = u[i] * y[i] / scale;
            gradientOfX[i] = -scale * marginals[i] / y[i];
            gradientOfY[i] = gradientOfX[i] * x[i] / y[i];
        }
        double[] exposure = u.clone();
        Vectors.scale(1 / scale, exposure);
        double value = 0 - objective.computeLogWealth(exposure);
        double lower = value + Math.min(0, gradientOfX[Vectors.argMin(gradientOfX)] - Vectors.dot(gradientOfX, x));
        double upper = value - domains.computeDescentOfY(yOracle, gradientOfY, y, exposure);
        return new Solution(
                Strategy.pure(x), Strategy.pure(y), new Figure(value, lower, upper, true), Solution.Stop.GAP);
    }
}
