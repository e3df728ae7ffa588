package io.saddlery.learners.bandit;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.RandomStream;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.Vectors;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Gradient descent without a gradient (Flaxman, Kalai and McMahan, 2005). With a ball of centre c and radius r in the
 * domain, it plays (1 − α)z + α(c + r u) for a random unit vector u, and moves z against the estimate (d/(αr))(ℓ − b)u.
 * The baseline b, the mean of the earlier losses, keeps the estimate unbiased and removes the payoff's offset.
 */
@Component
public final class OnePointGradient implements SeatLearnerFactory<OnePointGradient.Parameters> {
    public record Parameters(
            @Param(
                    value = "A constant step size. By default D/√(2 Σ‖g‖²), for the diameter D and the estimates g.",
                    positive = true)
            Optional<Double> step,

            @Param(
                    value =
                            "A constant exploration radius α, as a fraction of the radius of a ball inside the domain. By default t^(−1/4).",
                    positive = true,
                    max = 1)
            Optional<Double> exploration) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "one-point-gradient",
                        "Gradient descent under bandit feedback, on a bounded convex set.",
                        Parameters.class)
                .needing(Projection.KEY)
                .with(Descriptor.Trait.BANDIT);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        context.assume(Property.CONVEX_CONCAVE);
        if (context.oracles().has(Simplex.KEY)) {
            context.note(
                    "on a simplex the loss is that of one drawn action, from which exp3-ix learns much faster than one-point-gradient");
        }
        return new OnePointLearner(parameters, context);
    }

    private static final class OnePointLearner implements SeatLearner {
        private final Parameters parameters;
        private final Projection projection;
        private final TangentSpace tangent;
        private final RandomStream random;
        private final double diameter;
        private final InscribedBall ball;
        private final double[] iterate;
        private final double[] direction;
        private final double[] point;
        private double meanLoss;
        private double estimateNorm;

        OnePointLearner(Parameters parameters, SeatContext context) {
            this.parameters = parameters;
            projection = context.oracles().require(Projection.KEY);
            tangent = context.oracles().find(TangentSpace.KEY).orElse(_ -> {});
            random = context.random("direction");
            diameter = context.domain().diameter();
            iterate = context.start();
            ball = findBall(context);
            direction = new double[iterate.length];
            point = iterate.clone();
            samplePoint(1);
        }

        private static InscribedBall findBall(SeatContext context) {
            Domain domain = context.domain();
            if (domain.diameter() == 0) {
                return new InscribedBall(context.start(), 0, 0);
            }
            if (Double.isFinite(domain.diameter())) {
                InscribedBall ball = InscribedBall.find(domain, context.oracles());
                if (ball.radius() > 0) {
                    return ball;
                }
            }
            throw new BadInput("one-point-gradient needs a bounded domain with an interior, but " + context.seat()
                    + "'s '" + domain.name() + "' " + (Double.isFinite(domain.diameter()) ? "has none" : "is unbounded")
                    + "; use a box or a ball");
        }

        private double computeExploration(long age) {
            return parameters.exploration().isPresent()
                    ? parameters.exploration().get()
                    : 1 / Math.sqrt(Math.sqrt((double) age));
        }

        private void samplePoint(long age) {
            if (ball.radius() == 0) {
                return;
            }
            for (int i = 0; i < direction.length; i++) {
                direction[i] = random.nextGaussian();
            }
            tangent.project(direction);
            Vectors.scale(1 / Vectors.norm(direction), direction);
            double alpha = computeExploration(age);
            for (int i = 0; i < point.length; i++) {
                point[i] = (1 - alpha) * iterate[i] + alpha * (ball.centre()[i] + ball.radius() * direction[i]);
            }
        }

        @Override
        public void play(Strategy out) {
            out.set(point);
        }

        @Override
        public void update(SeatFeedback feedback) {
            long age = feedback.age();
            double deviation = feedback.loss() - meanLoss;
            meanLoss += deviation / (double) age;
            if (age > 1 && deviation != 0 && ball.radius() > 0) {
                double estimate = ball.dimension() * deviation / (computeExploration(age) * ball.radius());
                estimateNorm = Math.hypot(estimateNorm, estimate);
                double distance = parameters.step().isPresent()
                        ? parameters.step().get() * estimate
                        : diameter / Math.sqrt(2) * (estimate / estimateNorm);
                Vectors.addScaled(-distance, direction, iterate);
                projection.project(iterate);
            }
            samplePoint(age + 1);
        }

        @Override
        public void persist(State state) {
            state.array("iterate", iterate);
            state.array("direction", direction);
            state.array("point", point);
            meanLoss = state.number("mean-loss", meanLoss);
            estimateNorm = state.number("estimate-norm", estimateNorm);
        }
    }
}
