package io.saddlery.metrics.regret;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.HindsightSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.QuadraticGrowth;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;

/** ‖z̄ − z′‖, between the means where either is mixed. */
@Component
public final class SaddleDistance implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of("saddle-distance", "The distance from the average play to the cumulative saddle point.")
                .needing(HindsightSolver.KEY);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        return createMetric(context, context::average);
    }

    static Metric createMetric(MetricContext context, Function<Seat, Strategy> strategies) {
        HindsightSolver hindsight = context.game().require(HindsightSolver.KEY);
        QuadraticGrowth growth = QuadraticGrowth.of(context.game());
        return rounds -> {
            Solution saddle = hindsight.solveFirstRounds(rounds);
            double distance = Math.hypot(
                    Vectors.distance(strategies.apply(Seat.X).mean(), saddle.x().mean()),
                    Vectors.distance(strategies.apply(Seat.Y).mean(), saddle.y().mean()));
            double radius = growth.computeRadius(saddle, rounds);
            return Figures.clampNonNegative(
                    Double.isFinite(radius)
                            ? Figures.widenForSaddle(saddle, Figure.exact(distance), radius)
                            : Figure.estimate(distance));
        };
    }
}
