package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.WarmStartSolver;
import org.osgi.service.component.annotations.Component;

/** |P − Σ min max f_t|, the dynamic Nash equilibrium regret of Zhang et al. (2022). */
@Component
public final class DneRegret implements MetricFactory<Descriptor.None> {
    private static final String NAME = "dne-regret";

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "Dynamic Nash equilibrium regret: |total payoff − sum of the rounds' values|.")
                .needing(Payoff.KEY, SaddleSolver.KEY)
                .with(Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PayoffAccumulator payoff = PayoffAccumulator.getOrCreate(context);
        RoundTotals values = RoundTotals.sumOverRounds(
                context, NAME, () -> RoundTotals.Sums.createSequential(new RoundValue(context.game())));
        return rounds -> payoff.getLoss(Seat.X).minus(values.getTotal(0)).abs();
    }

    private static final class RoundValue implements RoundTotals.Term {
        private final WarmStartSolver solver;

        RoundValue(Capabilities game) {
            Game rules = game.require(Game.KEY);
            solver = new WarmStartSolver(game.require(SaddleSolver.KEY), rules.start(Seat.X), rules.start(Seat.Y));
        }

        @Override
        public Figure evaluateRound(long round) {
            return solver.solve(round);
        }

        @Override
        public void persist(State state) {
            solver.persist(state);
        }
    }
}
