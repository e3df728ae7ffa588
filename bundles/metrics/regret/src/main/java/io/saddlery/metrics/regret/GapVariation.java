package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Seat;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** V_T = Σ max |g′_t − g′_{t−1}|, of OMMO's theorem 3.7. */
@Component
public final class GapVariation implements MetricFactory<Descriptor.None> {
    private static final String NAME = "gap-variation";

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "V_T: how much the gap against the cumulative saddle point changes between rounds.")
                .needing(LossSum.X, LossSum.Y, HindsightSolver.KEY)
                .with(Descriptor.Trait.CHECKPOINTS_ONLY, Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        Comparators comparators = Comparators.create(context);
        RoundTotals changes = RoundTotals.sumOverChanges(
                context,
                NAME,
                () -> comparators.createSums(
                        context.game(), gaps -> gaps::computeMaxChanges, point -> createTerm(context.game(), point)));
        return rounds -> Figures.clampNonNegative(
                comparators.widenBounds(rounds, changes.getTotal(comparators.getIndex(rounds))));
    }

    /** g′ is x's loss against y′ plus y's loss against x′, so the extremes separate by player. */
    private static RoundTotals.Term createTerm(Capabilities game, Comparators.SaddlePoint saddle) {
        LossChange x = new LossChange(game, Seat.X);
        LossChange y = new LossChange(game, Seat.Y);
        return round -> {
            x.selectRound(round, saddle.y());
            y.selectRound(round, saddle.x());
            return Figures.max(
                    x.computeMaximum(1).plus(y.computeMaximum(1)),
                    x.computeMaximum(-1).plus(y.computeMaximum(-1)));
        };
    }
}
