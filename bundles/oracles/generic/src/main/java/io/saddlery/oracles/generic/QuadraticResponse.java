package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.PerturbedLoss;
import io.saddlery.oracles.generic.RankRevealingLu.Consistency;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The best response to a quadratic loss. The domain's quadratic oracle proposes a minimiser, and the bounds come from
 * the loss's own value and gradient there, so they hold even if the oracle's tolerances dropped a small term.
 */
final class QuadraticResponse implements BestResponse {
    private static final int MAX_NEWTON_STEPS = 4;

    private final QuadraticLoss coefficients;
    private final PerturbedLoss objective;
    private final QuadraticOracle oracle;
    private final ConstraintSet region;
    private final StationarityCheck stationarity;
    private final double[] origin;
    private final double[] cost;
    private final double[] minimiser;
    private final double[] gradient;
    private final double[] residual;
    private final double[] step;
    private double minimum;
    /** Used only on an unbounded domain; on a bounded one the bound is computed on request. */
    private double lowerBound;

    private boolean certified = true;

    private QuadraticResponse(Capabilities capabilities, QuadraticOracle oracle, ConstraintSet region) {
        Loss loss = capabilities.require(Loss.KEY);
        int dimension = region.getDimension();
        this.oracle = oracle;
        this.region = region;
        coefficients = capabilities
                .find(QuadraticLoss.KEY)
                .orElseGet(() ->
                        new ZeroHessianLoss(capabilities.require(LinearLoss.KEY), new double[dimension][dimension]));
        objective = new PerturbedLoss(loss);
        stationarity = new StationarityCheck(List.of(region), false);
        origin = loss.domain().start();
        cost = new double[dimension];
        minimiser = new double[dimension];
        gradient = new double[dimension];
        residual = new double[dimension];
        step = new double[dimension];
    }

    static Optional<BestResponse> of(Capabilities loss) {
        if (!loss.has(QuadraticLoss.KEY) && !loss.has(LinearLoss.KEY)) {
            return Optional.empty();
        }
        Capabilities domain = loss.of(loss.require(Loss.KEY).domain());
        return domain.find(QuadraticOracle.KEY)
                .flatMap(oracle -> ConstraintSet.of(domain).map(region -> new QuadraticResponse(loss, oracle, region)));
    }

    /** Returns a response that does not count on reusing a factorisation, where that makes it faster. */
    static Optional<BestResponse> createIterative(Capabilities loss) {
        return loss.find(BestResponse.KEY)
                .map(response -> response instanceof QuadraticResponse direct
                                && direct.region.isBounded()
                                && direct.region.getDimension() >= IterativeQuadraticOracle.MIN_DIMENSION
                                && loss.of(loss.require(Loss.KEY).domain()).has(Projection.KEY)
                        ? new QuadraticResponse(
                                loss, new IterativeQuadraticOracle(direct.region, direct.oracle), direct.region)
                        : response);
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        double[][] hessian = coefficients.hessian();
        coefficients.readCoefficients(cost);
        objective.setLinearTerm(1, linear);
        Vectors.addScaled(1, objective.getLinearTerm(), cost);
        if (!region.isBounded()) {
            // At a distant warm start, the rounding error of the gradient would hide small slopes from the oracle.
            Vectors.copy(origin, point);
        }
        boolean found = oracle.minimise(hessian, cost, point);
        evaluateAt(point);
        if (!region.isBounded()) {
            certifyUnbounded(hessian, found);
            Vectors.copy(minimiser, point);
        }
        return minimum;
    }

    private void evaluateAt(double[] point) {
        Vectors.copy(point, minimiser);
        minimum = objective.evaluate(minimiser);
        objective.computeGradient(minimiser, gradient);
    }

    private void certifyUnbounded(double[][] hessian, boolean oracleFoundMinimum) {
        Consistency consistency = stationarity.check(hessian, cost, minimiser);
        lowerBound = consistency == Consistency.CONSISTENT ? refineMinimiser(hessian) : Double.NEGATIVE_INFINITY;
        certified = consistency == Consistency.INCONSISTENT || lowerBound > Double.NEGATIVE_INFINITY;
        if (consistency == Consistency.INCONSISTENT
                || consistency == Consistency.PROBABLY_INCONSISTENT
                || (!certified && !oracleFoundMinimum)) {
            minimum = Double.NEGATIVE_INFINITY;
        }
    }

    /** Takes Newton steps in the unbounded coordinates while they decrease the loss, and returns a lower bound. */
    private double refineMinimiser(double[][] hessian) {
        for (int stepCount = 0; ; stepCount++) {
            Vectors.copy(gradient, residual);
            stationarity.computeNewtonStep(hessian, residual, step);
            // This is twice the step's decrease; the factor covers the error of the factorisation.
            double decrement = Math.abs(Vectors.dot(gradient, step));
            Vectors.addScaled(1, minimiser, step);
            double bound = minimum - decrement - region.boundSuboptimality(step, residual, 0);
            region.project(step);
            if (stepCount == MAX_NEWTON_STEPS
                    || decrement <= Math.ulp(minimum)
                    || !(objective.evaluate(step) < minimum)) {
                return Double.isNaN(bound) ? Double.NEGATIVE_INFINITY : bound;
            }
            evaluateAt(step);
        }
    }

    @Override
    public double lowerBound() {
        return region.isBounded() ? minimum - region.boundSuboptimality(minimiser, gradient, 0) : lowerBound;
    }

    @Override
    public boolean isCertified() {
        return certified;
    }

    /** A linear loss on an unbounded domain, which has no linear oracle. */
    private record ZeroHessianLoss(LinearLoss loss, double[][] hessian) implements QuadraticLoss {
        @Override
        public double readCoefficients(double[] linear) {
            return loss.readCoefficients(linear);
        }
    }
}
