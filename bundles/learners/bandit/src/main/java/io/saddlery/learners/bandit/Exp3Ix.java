package io.saddlery.learners.bandit;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatFeedback;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.learner.ExponentialWeights;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * Exp3 with implicit exploration (Neu, 2015): pᵢ ∝ exp(−η Lᵢ), where the drawn action i adds ℓ/(pᵢ + γ) to Lᵢ. Losses
 * are mapped to [0, 1] by the range observed so far, so the play does not depend on the payoff's scale or offset.
 */
@Component
public final class Exp3Ix implements SeatLearnerFactory<Exp3Ix.Parameters> {
    public record Parameters(
            @Param(
                    value =
                            "A constant learning rate η, for losses scaled to [0, 1]. By default √(ln n / (n t)) on n actions.",
                    positive = true)
            Optional<Double> eta,

            @Param(value = "The implicit exploration γ; by default η/2.", min = 0)
            Optional<Double> gamma) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("exp3-ix", "Exponential weights under bandit feedback, on a simplex.", Parameters.class)
                .needing(Simplex.KEY)
                .with(Descriptor.Trait.BANDIT);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        context.oracles().require(Simplex.KEY);
        return new Exp3IxLearner(parameters, context.start());
    }

    private static final class Exp3IxLearner implements SeatLearner {
        /** The default η is recomputed when t has grown by this factor; other rounds need one exponential, not n. */
        private static final double RATE_UPDATE_FACTOR = 1.03;

        private final Parameters parameters;
        private final double[] prior;
        private final double[] probabilities;
        /** Σ (ℓ − minLoss)/(pᵢ + γ) for each action. */
        private final double[] lossEstimates;
        /** Σ 1/(pᵢ + γ) for each action, by which its estimate rises when minLoss falls by 1. */
        private final double[] importanceSums;

        private double minLoss;
        private double maxLoss;
        private long rateAge = 1;
        private double eta;

        Exp3IxLearner(Parameters parameters, double[] start) {
            this.parameters = parameters;
            probabilities = start;
            prior = start.clone();
            // An action with no weight would never be explored.
            ExponentialWeights.makePositive(prior);
            lossEstimates = new double[start.length];
            importanceSums = new double[start.length];
            eta = computeEta();
        }

        private double computeEta() {
            int n = prior.length;
            return parameters.eta().isPresent()
                    ? parameters.eta().get()
                    : Math.sqrt(Math.log(n) / n / (double) rateAge);
        }

        @Override
        public void play(Strategy out) {
            out.set(probabilities);
        }

        @Override
        public void update(SeatFeedback feedback) {
            int action = feedback.action();
            double loss = feedback.loss();
            boolean rangeChanged = extendRange(loss, feedback.age() == 1);
            double gamma = parameters.gamma().isPresent() ? parameters.gamma().get() : eta / 2;
            double importance = 1 / (probabilities[action] + gamma);
            double estimate = (loss - minLoss) * importance;
            lossEstimates[action] += estimate;
            importanceSums[action] += importance;

            boolean rateChanged = (double) feedback.age() >= RATE_UPDATE_FACTOR * (double) rateAge;
            if (rateChanged) {
                rateAge = feedback.age();
                eta = computeEta();
            }
            double exponent = eta * normalise(estimate);
            // With a large exponent, actions whose probability has underflowed can matter again.
            if (rangeChanged || rateChanged || exponent > 2 || probabilities[action] > 0.5) {
                recomputeWeights();
            } else {
                probabilities[action] *= Math.exp(-exponent);
            }
            Vectors.scale(1 / Vectors.sum(probabilities), probabilities);
        }

        private boolean extendRange(double loss, boolean isFirst) {
            if (isFirst) {
                minLoss = loss;
                maxLoss = loss;
            } else if (loss < minLoss) {
                Vectors.addScaled(minLoss - loss, importanceSums, lossEstimates);
                minLoss = loss;
            } else if (loss > maxLoss) {
                maxLoss = loss;
            } else {
                return false;
            }
            return true;
        }

        private double normalise(double loss) {
            return maxLoss > minLoss ? loss / (maxLoss - minLoss) : 0;
        }

        private void recomputeWeights() {
            double minEstimate = lossEstimates[Vectors.argMin(lossEstimates)];
            for (int i = 0; i < prior.length; i++) {
                probabilities[i] = prior[i] * Math.exp(-eta * normalise(lossEstimates[i] - minEstimate));
            }
        }

        @Override
        public void persist(State state) {
            state.array("probabilities", probabilities);
            state.array("loss-estimates", lossEstimates);
            state.array("importance-sums", importanceSums);
            minLoss = state.number("min-loss", minLoss);
            maxLoss = state.number("max-loss", maxLoss);
            rateAge = state.count("rate-age", rateAge);
            eta = computeEta();
        }
    }
}
