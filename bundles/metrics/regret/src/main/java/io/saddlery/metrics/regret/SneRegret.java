package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** |P − min max Σ f_t|, the static Nash equilibrium regret of Cardoso et al. (2019). */
@Component
public final class SneRegret implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "sne-regret",
                        "Static Nash equilibrium regret: |total payoff − value of the sum of the rounds|.")
                .needing(Payoff.KEY, HindsightSolver.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PayoffAccumulator payoff = PayoffAccumulator.getOrCreate(context);
        HindsightSolver hindsight = context.game().require(HindsightSolver.KEY);
        return rounds -> payoff.getLoss(Seat.X)
                .minus(hindsight.solveFirstRounds(rounds).value())
                .abs();
    }
}
