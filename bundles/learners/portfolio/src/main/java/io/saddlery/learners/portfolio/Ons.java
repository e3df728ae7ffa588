package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.geometry.TangentSpace;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/**
 * The online Newton step of Agarwal, Hazan, Kale and Schapire (2006). With g = r/⟨x, r⟩, A = I + Σ ggᵀ and
 * b = (1 + 1/β) Σ g, it plays the projection of δA⁻¹b in the norm of A, which minimises ½ xᵀAx − δ⟨b, x⟩.
 */
@Component(service = SeatLearnerFactory.class)
public final class Ons implements PortfolioLearnerFactory<Ons.Parameters> {
    public record Parameters(
            @Param(
                    value = "β in b = (1 + 1/β) Σg, where g is the gradient of the log return.",
                    fallback = "1",
                    positive = true)
            double beta,

            @Param(
                    value = "δ: the play is the projection of δA⁻¹b in the norm of A = I + Σggᵀ.",
                    fallback = "0.125",
                    positive = true)
            double delta) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "ons", "The online Newton step with its published constants, for portfolios.", Parameters.class)
                .needing(Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        double[] start = context.start();
        return new NewtonStepLearner(
                context.oracles().require(IncrementalQuadraticSolver.KEY).create(new int[] {start.length}, start),
                context.oracles().require(TangentSpace.KEY),
                parameters.delta() * (1 + 1 / parameters.beta()),
                new double[start.length]);
    }

    private record NewtonStepLearner(
            IncrementalQuadraticSolver norm, TangentSpace tangent, double linearWeight, double[] direction)
            implements SeatLearner {
        @Override
        public void play(Strategy out) {
            out.set(norm.currentMinimiser());
        }

        /** The gradient F is −g, and a round adds ½⟨F, u⟩² + δ(1 + 1/β)⟨F, u⟩, here expanded about the play. */
        @Override
        public void update(SeatFeedback feedback) {
            Vectors.copy(feedback.gradient(), direction);
            double coefficient = Vectors.dot(direction, norm.currentMinimiser()) + linearWeight;
            tangent.project(direction);
            norm.addTerm(direction, coefficient);
        }

        @Override
        public boolean restart(double[] point) {
            norm.restart(point);
            return true;
        }

        @Override
        public void persist(State state) {
            norm.persist(state);
        }
    }
}
