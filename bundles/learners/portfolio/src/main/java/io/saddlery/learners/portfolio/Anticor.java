package io.saddlery.learners.portfolio;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** BAH(Anticor) of Borodin, El-Yaniv and Gogan (2004): the wealth-weighted mean of one expert for each window. */
@Component(service = SeatLearnerFactory.class)
public final class Anticor implements PortfolioLearnerFactory<Anticor.Parameters> {
    public record Parameters(
            @Param(value = "The longest window, in rounds.", fallback = "30", min = 2, max = 1000)
            int window,

            @Param(value = "The shortest window; equal to `window` for a single expert.", fallback = "2", min = 2)
            int minWindow) {
        public Parameters {
            if (minWindow > window) {
                throw new BadInput("min-window must be at most window (" + window + "), not " + minWindow);
            }
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "anticor",
                        "Moves weight from recent winners to the assets that follow them with a lag, averaged over windows.",
                        Parameters.class)
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new WindowMixtureLearner(parameters, context);
    }

    private static final class WindowMixtureLearner extends RelativesLearner {

        private final LogRelativeHistory history;
        private final AdaptiveParallelLoop loop;
        private final double[][] expertWeights;

        /** Logarithms, so that an expert whose share has underflowed can recover. */
        private final double[] negativeLogWealth;

        WindowMixtureLearner(Parameters parameters, SeatContext context) {
            super(context);

            history = new LogRelativeHistory(weights.length, 2 * parameters.window());
            negativeLogWealth = new double[parameters.window() - parameters.minWindow() + 1];
            expertWeights = new double[negativeLogWealth.length][];
            Arrays.setAll(expertWeights, _ -> weights.clone());
            AnticorTransfers[] transfers =
                    new AnticorTransfers[context.game().workerPool().threadCount()];
            Arrays.setAll(transfers, _ -> new AnticorTransfers(history, parameters.window()));
            loop = new AdaptiveParallelLoop(
                    context.game().workerPool(),
                    (expert, worker) ->
                            transfers[worker].transferWeights(parameters.minWindow() + expert, expertWeights[expert]));
        }

        @Override
        void updateWeights(double[] relatives) {
            history.addRound(relatives);
            for (int expert = 0; expert < expertWeights.length; expert++) {
                negativeLogWealth[expert] -= Math.log(Vectors.dot(expertWeights[expert], relatives));
            }
            loop.run(expertWeights.length);
            double min = negativeLogWealth[Vectors.argMin(negativeLogWealth)];
            Arrays.fill(weights, 0);
            for (int expert = 0; expert < expertWeights.length; expert++) {
                negativeLogWealth[expert] -= min;
                Vectors.addScaled(Math.exp(-negativeLogWealth[expert]), expertWeights[expert], weights);
            }
            normaliseWeights();
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.part("history", history);
            state.array("expert-weights", expertWeights);
            state.array("negative-log-wealth", negativeLogWealth);
        }
    }
}
