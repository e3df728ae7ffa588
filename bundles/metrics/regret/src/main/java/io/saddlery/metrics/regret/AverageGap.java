package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.BestResponseSolver;
import org.osgi.service.component.annotations.Component;

/** The duality gap of the average play in the mean game. */
@Component
public final class AverageGap implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("average-gap", "The duality gap of the average play in the mean of the rounds.")
                .needing(Payoff.KEY, RoundSum.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return new MeanGameGap(context, context::average);
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return GameKind.isAmong(game, GameKind.BILINEAR, GameKind.CONVEX_CONCAVE, GameKind.NONCONVEX)
                && BestResponseSolver.isAvailable(game);
    }
}
