package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import org.osgi.service.component.annotations.Component;

/** The universal portfolio (Cover, 1991), with its integral over the simplex estimated by sampling. */
@Component(service = SeatLearnerFactory.class)
public final class Universal implements PortfolioLearnerFactory<Universal.Parameters> {
    public record Parameters(
            @Param(
                    value = "The number of sampled portfolios, rounded up to a multiple of the number of assets.",
                    fallback = "10000",
                    min = 1,
                    max = 10_000_000)
            int samples) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "universal",
                        "Cover's universal portfolio: the wealth-weighted mean of sampled constant rebalanced portfolios.",
                        Parameters.class)
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new SampledMixtureLearner(parameters.samples(), context);
    }

    private static final class SampledMixtureLearner extends RelativesLearner {
        private final SampledPortfolios samples;

        SampledMixtureLearner(int sampleCount, SeatContext context) {
            super(context);
            samples = new SampledPortfolios(
                    weights.length,
                    sampleCount,
                    context.random("portfolios"),
                    context.game().workerPool());
        }

        @Override
        void updateWeights(double[] relatives) {
            samples.addRound(relatives, weights);
            normaliseWeights();
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            samples.persist(state);
        }
    }
}
