package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Solution;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.gap.QuadraticGrowth;
import org.osgi.service.component.annotations.Component;

/** Σ f_t(x_t, y′) − f_t(x′, y_t), the static duality gap of Online Min-Max Optimization, section 3.1. */
@Component
public final class SdualGap implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "sdual-gap",
                        "Static duality gap: the play's total gap against the cumulative saddle point; it can be negative.")
                .needing(LossSum.X, LossSum.Y, HindsightSolver.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        LossAccumulator.LossPair losses = LossAccumulator.getBothTotals(context);
        HindsightSolver hindsight = context.game().require(HindsightSolver.KEY);
        QuadraticGrowth growth = QuadraticGrowth.of(context.game());
        return rounds -> {
            Solution saddle = hindsight.solveFirstRounds(rounds);
            double radius = growth.computeRadius(saddle, rounds);
            // The metric is not stationary at z′, so an error in z′ changes it to first order.
            double error = Double.isFinite(radius)
                    ? radius
                            * losses.computeGradientNorm(
                                    saddle.x().atom(0), saddle.y().atom(0))
                    : 0;
            return Figures.widenForSaddle(
                    saddle, losses.computeGap(saddle.x(), saddle.y()), Math.max(0, saddle.gap()) + error);
        };
    }

    @Override
    public boolean isDefaultFor(Capabilities game) {
        return GameKind.isAmong(game, GameKind.CONVEX_CONCAVE, GameKind.EXP_CONCAVE);
    }
}
