package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.BestResponseSolver;
import org.osgi.service.component.annotations.Component;

/** Σ g*_t(z_t), the cumulative duality gap of OMMO's definition 3.8. */
@Component
public final class DualGap implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("dual-gap", "The cumulative sum of the play's duality gap in each round.")
                .needing(LossSum.X, LossSum.Y);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        ResponseAccumulator x = ResponseAccumulator.getOrCreate(context, Seat.X);
        ResponseAccumulator y = ResponseAccumulator.getOrCreate(context, Seat.Y);
        return rounds ->
                Figures.clampNonNegative(x.getTotalLoss().plus(y.getTotalLoss()).times(-1));
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return GameKind.classify(game) == GameKind.UNCONSTRAINED && BestResponseSolver.isAvailable(game);
    }
}
