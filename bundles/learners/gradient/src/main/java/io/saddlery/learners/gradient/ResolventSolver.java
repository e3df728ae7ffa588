package io.saddlery.learners.gradient;

import io.saddlery.api.Context;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.numerics.Vectors;

/** Solves w = Π(z − ηF(w)) by extragradient steps that treat the proximal term implicitly. */
final class ResolventSolver {
    private static final int MAX_ITERATIONS = 20_000;

    /** After this many iterations, or this reduction of the first accepted inner step, {@link ResolventGame} is used. */
    private static final int MAX_FIRST_ORDER_ITERATIONS = 400;

    private static final double MAX_STEP_REDUCTION = 1e4;
    private static final double TOLERANCE = 1e-13;
    private static final double INITIAL_INNER_STEP = 1024;

    private final RoundOperator operator;
    private final Projection projection;
    private final Context context;
    private final double[] centre;
    private final double[] trialPoint;
    private final double[] operatorAtPoint;
    private final double[] operatorAtTrial;
    private final ResolventGame fallback;
    private boolean warned;

    ResolventSolver(RoundOperator operator, UpdateDomain region, LearnerContext context) {
        this.operator = operator;
        this.context = context;
        projection = region.oracles().require(Projection.KEY);
        centre = region.start().clone();
        trialPoint = centre.clone();
        operatorAtPoint = centre.clone();
        operatorAtTrial = centre.clone();
        fallback = new ResolventGame(operator, centre, context);
    }

    /** Overwrites {@code point}, which holds z, with w. */
    void solve(double eta, double[] point) {
        Vectors.copy(point, centre);
        operator.apply(point, operatorAtPoint);
        double innerStep = INITIAL_INNER_STEP;
        double minInnerStep = 0;
        for (int i = 0; i < MAX_ITERATIONS; i++) {
            if ((i == MAX_FIRST_ORDER_ITERATIONS || innerStep < minInnerStep) && fallback.isSolvable()) {
                fallback.solve(eta, point);
                return;
            }
            applyInnerStep(point, operatorAtPoint, eta, innerStep, trialPoint);
            double distance = Vectors.distance(point, trialPoint);
            double scale = Vectors.norm(centre) + Vectors.norm(trialPoint) + eta * Vectors.norm(operatorAtPoint);
            if (distance
                    <= Math.max(TOLERANCE * innerStep / (1 + innerStep) * scale, Math.ulp(Vectors.norm(trialPoint)))) {
                Vectors.copy(trialPoint, point);
                return;
            }
            operator.apply(trialPoint, operatorAtTrial);
            double localLipschitz = eta * Vectors.distance(operatorAtPoint, operatorAtTrial) / distance;
            if (innerStep * localLipschitz > 0.9) {
                innerStep = 0.6 / localLipschitz;
                minInnerStep = minInnerStep > 0 ? minInnerStep : innerStep / MAX_STEP_REDUCTION;
            } else {
                applyInnerStep(point, operatorAtTrial, eta, innerStep, point);
                operator.apply(point, operatorAtPoint);
            }
        }
        if (!warned) {
            warned = true;
            context.note("proximal-point stopped solving an implicit step at the limit of " + MAX_ITERATIONS
                    + " iterations; a smaller step is easier to solve");
        }
    }

    private void applyInnerStep(double[] from, double[] direction, double eta, double innerStep, double[] out) {
        double fraction = innerStep / (1 + innerStep);
        for (int i = 0; i < from.length; i++) {
            out[i] = from[i] + fraction * (centre[i] - from[i] - eta * direction[i]);
        }
        projection.project(out);
    }
}
