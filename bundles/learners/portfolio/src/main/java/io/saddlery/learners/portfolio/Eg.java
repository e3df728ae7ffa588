package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** Exponentiated gradient (Helmbold, Schapire, Singer and Warmuth, 1998): xᵢ ∝ xᵢ exp(η rᵢ / ⟨x, r⟩). */
@Component(service = SeatLearnerFactory.class)
public final class Eg implements PortfolioLearnerFactory<Eg.Parameters> {
    public record Parameters(
            @Param(value = "η, the learning rate.", fallback = "0.05", min = 0)
            double eta) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "eg",
                        "Exponentiated gradient (multiplicative weights) with a constant rate, for portfolios. It is not the extragradient method, which is `extragradient`.",
                        Parameters.class)
                .needing(Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new ExponentiatedGradientLearner(context.start(), parameters.eta());
    }

    /** Stores logarithms, so that a weight that has underflowed to 0 can increase again. */
    private static final class ExponentiatedGradientLearner extends WeightVectorLearner {
        private final double eta;
        private final double[] negativeLogWeights;

        ExponentiatedGradientLearner(double[] start, double eta) {
            super(start);
            this.eta = eta;
            negativeLogWeights = new double[start.length];
            restart(start);
        }

        @Override
        public void update(SeatFeedback feedback) {
            Vectors.addScaled(eta, feedback.gradient(), negativeLogWeights);
            double min = negativeLogWeights[Vectors.argMin(negativeLogWeights)];
            for (int i = 0; i < weights.length; i++) {
                negativeLogWeights[i] -= min;
                weights[i] = Math.exp(-negativeLogWeights[i]);
            }
            normaliseWeights();
        }

        @Override
        public boolean restart(double[] point) {
            Arrays.setAll(negativeLogWeights, i -> -Math.log(Math.max(0, point[i])));
            return super.restart(point);
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.array("minus-logs", negativeLogWeights);
        }
    }
}
