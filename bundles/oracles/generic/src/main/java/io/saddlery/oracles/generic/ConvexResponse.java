package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.curvature.ConvexityModulus;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.loss.PerturbedLoss;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The best response to any convex loss: the solution of its gradient's variational inequality. */
final class ConvexResponse implements BestResponse, MonotoneOperator {
    private final PerturbedLoss objective;
    private final ConvexityModulus modulus;
    private final ProductSet space;
    private final MonotoneSolver solver;
    private final double[] extrapolated;
    private double lowerBound;

    private ConvexResponse(Loss loss, ConvexityModulus modulus, ConstraintSet region) {
        objective = new PerturbedLoss(loss);
        this.modulus = modulus;
        space = new ProductSet(List.of(region));
        solver = new MonotoneSolver(space, true);
        extrapolated = new double[region.getDimension()];
    }

    static Optional<BestResponse> of(Capabilities subject) {
        return subject.find(Loss.KEY)
                .filter(Loss::isConvex)
                .flatMap(loss -> ConstraintSet.of(subject.of(loss.domain()))
                        .map(region -> new ConvexResponse(loss, ConvexityModulus.of(subject), region)));
    }

    @Override
    public double minimise(double @Nullable [] linear, double[] point) {
        objective.setLinearTerm(1, linear);
        double lambda = space.isBounded() ? 0 : modulus.get();
        SolutionCandidate best = solver.solve(this, point, lambda, _ -> false);
        double value = objective.evaluate(best.getPoint());
        lowerBound = value < Double.POSITIVE_INFINITY ? value - best.computeGap(lambda) : Double.NEGATIVE_INFINITY;
        if (!isCertified() && solver.hasDiverged() && isUnboundedBelow(point, best.getPoint(), value)) {
            return Double.NEGATIVE_INFINITY;
        }
        Vectors.copy(best.getPoint(), point);
        return value;
    }

    /** Distinguishes an unbounded loss from an asymptotically constant one, by doubling the displacement. */
    private boolean isUnboundedBelow(double[] start, double[] reached, double value) {
        for (int i = 0; i < extrapolated.length; i++) {
            extrapolated[i] = 2 * reached[i] - start[i];
        }
        space.project(extrapolated);
        return value - objective.evaluate(extrapolated) > 1e-6 * (objective.evaluate(start) - value);
    }

    @Override
    public void apply(double[] point, double[] out) {
        objective.computeGradient(point, out);
    }

    @Override
    public double lowerBound() {
        return lowerBound;
    }

    @Override
    public boolean isCertified() {
        return lowerBound > Double.NEGATIVE_INFINITY;
    }
}
