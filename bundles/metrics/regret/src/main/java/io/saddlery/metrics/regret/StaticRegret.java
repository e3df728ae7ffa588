package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.BestResponseSolver;

/** One player's total loss, minus that of its best fixed action against the same opponent. */
abstract class StaticRegret implements MetricFactory<Descriptor.None> {
    private final Seat seat;

    StaticRegret(Seat seat) {
        this.seat = seat;
    }

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("regret-" + seat, "The regret of " + seat + " against its best fixed action in hindsight.")
                .needing(Payoff.KEY, LossSum.key(seat));
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PayoffAccumulator payoff = PayoffAccumulator.getOrCreate(context);
        Metric minimumLoss = LossAccumulator.createMinimum(context, seat);
        return rounds -> payoff.getLoss(seat).minus(minimumLoss.figure(rounds));
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return GameKind.classify(game) != GameKind.UNCONSTRAINED && BestResponseSolver.isAvailable(game);
    }
}
