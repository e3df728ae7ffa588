package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** Online moving average reversion (Li and Hoi, 2012), with a simple moving average. */
@Component(service = SeatLearnerFactory.class)
public final class Olmar implements PortfolioLearnerFactory<Olmar.Parameters> {
    public record Parameters(
            @Param(value = "The number of prices in the moving average.", fallback = "5", min = 2, max = 10_000)
            int window,

            @Param(value = "ε: the weights change if their predicted relative is below it.", fallback = "10", min = 0)
            double epsilon) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "olmar",
                        "Online moving average reversion: moves weight to the assets that are below their moving average.",
                        Parameters.class)
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new MovingAverageLearner(parameters, context);
    }

    private static final class MovingAverageLearner extends PassiveAggressiveLearner {
        private final double epsilon;

        /** A ring buffer of the earlier prices in the window, each divided by the latest price. */
        private final double[][] priceRatios;

        private long roundCount;

        MovingAverageLearner(Parameters parameters, SeatContext context) {
            super(context);
            epsilon = parameters.epsilon();
            priceRatios = new double[parameters.window() - 1][weights.length];
        }

        @Override
        void updateWeights(double[] relatives) {
            Arrays.fill(priceRatios[(int) (roundCount++ % priceRatios.length)], 1);
            int rowCount = (int) Math.min(roundCount, priceRatios.length);
            Arrays.fill(signal, 1);
            for (int row = 0; row < rowCount; row++) {
                double[] ratios = priceRatios[row];
                for (int i = 0; i < ratios.length; i++) {
                    ratios[i] /= relatives[i];
                    signal[i] += ratios[i];
                }
            }
            Vectors.scale(1.0 / (rowCount + 1), signal);
            stepToTarget(epsilon);
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.array("price-ratios", priceRatios);
            roundCount = state.count("rounds", roundCount);
        }
    }
}
