package io.saddlery.learners.portfolio;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.State;
import io.saddlery.api.domain.Simplex;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.learner.SeatLearner;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import io.saddlery.numerics.market.ExposureNewtonSolver;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Arrays;
import org.osgi.service.component.annotations.Component;

/** Correlation-driven nonparametric learning (Li, Hoi and Gopalkrishnan, 2011), with one window and one threshold. */
@Component(service = SeatLearnerFactory.class)
public final class Corn implements PortfolioLearnerFactory<Corn.Parameters> {
    public record Parameters(
            @Param(value = "The number of rounds that are compared.", fallback = "5", min = 1, max = 1000)
            int window,

            @Param(value = "ρ, the minimum correlation of a matching window.", fallback = "0.1", min = -1, max = 1)
            double rho) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                        "corn",
                        "Plays the best rebalanced portfolio of the rounds that followed windows correlated with the latest one.",
                        Parameters.class)
                .needing(Market.KEY, Simplex.KEY);
    }

    @Override
    public SeatLearner create(Parameters parameters, SeatContext context) {
        return new PatternMatchingLearner(parameters, context);
    }

    private static final class PatternMatchingLearner extends RelativesLearner {
        private final Parameters parameters;
        private final WindowCorrelations history;
        private final WeightedRelatives matches;
        private final LogWealthObjective objective;
        private final ExposureNewtonSolver solver;

        PatternMatchingLearner(Parameters parameters, SeatContext context) {
            super(context);
            this.parameters = parameters;
            history = new WindowCorrelations(weights.length, parameters.window());
            matches = WeightedRelatives.createEmpty(weights.length);
            objective = new LogWealthObjective(matches);
            solver = new ExposureNewtonSolver(objective, 0);
        }

        @Override
        void updateWeights(double[] relatives) {
            history.addRound(relatives);
            if (history.getRoundCount() <= parameters.window() + 1) {
                return;
            }
            history.selectMatches(parameters.rho(), matches);
            if (matches.getTo() == 0) {
                Arrays.fill(weights, 1.0 / weights.length);
                return;
            }
            Arrays.fill(weights, 0);
            weights[objective.findPromisingAsset(solver.getLinearTerm())] = 1;
            solver.minimise(weights, () -> false);
        }

        @Override
        public void persist(State state) {
            super.persist(state);
            state.part("history", history);
        }
    }
}
