package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.BestResponseSolver;
import org.osgi.service.component.annotations.Component;

/** Σ g′_t(z_t) − Σ min g′_t, the dynamic saddle point regret of OMMO's section 3.2. */
@Component
public final class DspRegret implements MetricFactory<Descriptor.None> {
    private static final String NAME = "dsp-regret";

    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(NAME, "Dynamic saddle point regret: the dynamic regret on the static gap.")
                .needing(LossSum.X, LossSum.Y, HindsightSolver.KEY)
                .with(Descriptor.Trait.CHECKPOINTS_ONLY, Descriptor.Trait.ALLOCATES);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        Comparators comparators = Comparators.createForRegret(context);
        LossAccumulator.LossPair losses = LossAccumulator.getBothTotals(context);
        RoundTotals minima = RoundTotals.sumOverRounds(
                context,
                NAME,
                () -> comparators.createSums(
                        context.game(), gaps -> gaps::computeMinima, point -> new MinimumGap(context.game(), point)));
        return rounds -> {
            int index = comparators.getIndex(rounds);
            Comparators.SaddlePoint point = comparators.getPoints().get(index);
            return Figures.clampNonNegative(comparators.widenBounds(
                    rounds, losses.computeGap(point.x(), point.y()).minus(minima.getTotal(index))));
        };
    }

    /** min g′_t, which is the sum of the players' minimum losses against z′. */
    private static final class MinimumGap implements RoundTotals.Term {
        private final Comparators.SaddlePoint saddle;
        private final BestResponseSolver responderX;
        private final BestResponseSolver responderY;
        private final double[] x;
        private final double[] y;

        MinimumGap(Capabilities game, Comparators.SaddlePoint saddle) {
            this.saddle = saddle;
            responderX = new BestResponseSolver(game, Seat.X);
            responderY = new BestResponseSolver(game, Seat.Y);
            x = saddle.x().atom(0).clone();
            y = saddle.y().atom(0).clone();
        }

        @Override
        public Figure evaluateRound(long round) {
            return responderX
                    .prepareResponse(round, saddle.y())
                    .computeMinimum(x)
                    .plus(responderY.prepareResponse(round, saddle.x()).computeMinimum(y));
        }

        @Override
        public void persist(State state) {
            state.array("x", x);
            state.array("y", y);
        }
    }
}
