package io.saddlery.learners.perturbed;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.UncertifiedOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Online Frank-Wolfe (Hazan and Kale, 2012) with a line search (Garber and Kretzu, 2020): each round takes one
 * Frank-Wolfe step on η⟨Σ∇, x⟩ + ‖x − x₁‖². Its regret grows as T^¾.
 */
@Component
public final class OnlineFrankWolfe implements SeatLearnerFactory<OnlineFrankWolfe.Parameters> {
    public record Parameters(
            @Param(
                    value =
                            "The weight of the gradients against the regulariser; by default D/(G t^¾), with D the diameter and G the root mean square of their norms.",
                    positive = true)
            Optional<Double> eta) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "online-frank-wolfe",
                        "Online Frank-Wolfe: projection-free, with one oracle call a round.",
                        Parameters.class)
                .needing(LinearOracle.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        Players.requireConvex(context);
        context.assume(Property.CONVEX_CONCAVE);
        return new FrankWolfeLearner(parameters, context);
    }

    private static final class FrankWolfeLearner implements SeatLearner {
        private final Parameters parameters;
        private final LinearOracle oracle;
        private final TangentSpace tangent;
        private final CostCounter costCounter;
        private final double diameter;
        private final double[] start;
        private final double[] point;
        private final double[] gradientSum;
        private final double[] objectiveGradient;
        private final double[] direction;
        /** √Σ‖∇‖². */
        private double gradientNorm;

        FrankWolfeLearner(Parameters parameters, SeatContext context) {
            this.parameters = parameters;
            oracle = UncertifiedOracle.requireOrExact(context.oracles());
            tangent = context.oracles().find(TangentSpace.KEY).orElse(_ -> {});
            costCounter = new CostCounter(context);
            diameter = context.domain().diameter();
            start = context.start();
            point = context.start();
            gradientSum = new double[point.length];
            objectiveGradient = new double[point.length];
            direction = new double[point.length];
        }

        @Override
        public void play(Strategy out) {
            out.set(point);
        }

        @Override
        public void update(SeatFeedback feedback) {
            // A component orthogonal to the domain, such as a payoff offset on a simplex, must not reduce η.
            Vectors.copy(feedback.gradient(), objectiveGradient);
            tangent.project(objectiveGradient);
            Vectors.addScaled(1, objectiveGradient, gradientSum);
            gradientNorm = Math.hypot(gradientNorm, Vectors.norm(objectiveGradient));
            double eta = computeEta(feedback.age());
            for (int i = 0; i < point.length; i++) {
                objectiveGradient[i] = eta * gradientSum[i] + 2 * (point[i] - start[i]);
            }
            oracle.minimise(objectiveGradient, direction);
            costCounter.addParallelStep(1);
            Vectors.addScaled(-1, point, direction);
            double descent = -Vectors.dot(objectiveGradient, direction);
            if (descent > 0) {
                Vectors.addScaled(Math.min(1, descent / (2 * Vectors.dot(direction, direction))), direction, point);
            }
        }

        private double computeEta(long age) {
            if (parameters.eta().isPresent()) {
                return parameters.eta().get();
            }
            return gradientNorm == 0 ? 0 : diameter / (gradientNorm * Math.sqrt(Math.sqrt((double) age)));
        }

        @Override
        public boolean restart(double[] from) {
            Vectors.copy(from, start);
            Vectors.copy(from, point);
            Arrays.fill(gradientSum, 0);
            gradientNorm = 0;
            return true;
        }

        @Override
        public void persist(State state) {
            state.array("start", start);
            state.array("point", point);
            state.array("sum", gradientSum);
            gradientNorm = state.number("root-of-squares", gradientNorm);
        }
    }
}
