package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;

/** One player's total loss, minus that of its best response in each round. */
abstract class DynamicRegret implements MetricFactory<Descriptor.None> {
    private final Seat seat;

    DynamicRegret(Seat seat) {
        this.seat = seat;
    }

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "dynamic-regret-" + seat, "The regret of " + seat + " against its best response in each round.")
                .needing(Payoff.KEY, LossSum.key(seat));
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PayoffAccumulator payoff = PayoffAccumulator.getOrCreate(context);
        ResponseAccumulator responses = ResponseAccumulator.getOrCreate(context, seat);
        return rounds -> Figures.clampNonNegative(payoff.getLoss(seat).minus(responses.getTotalLoss()));
    }
}
