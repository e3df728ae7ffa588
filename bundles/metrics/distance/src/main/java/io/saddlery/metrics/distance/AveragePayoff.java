package io.saddlery.metrics.distance;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.api.metric.Observer;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.CompensatedSum;
import org.osgi.service.component.annotations.Component;

/** P / T, which tends to the value of a fixed game when both players have sublinear regret. */
@Component
public final class AveragePayoff implements MetricFactory<Descriptor.None> {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                        "average-payoff", "The mean payoff of the play, which in self-play tends to the game's value.")
                .needing(Payoff.KEY)
                .with(Descriptor.Trait.UNRANKED);
    }

    @Override
    public Metric create(Descriptor.None parameters, MetricContext context) {
        PayoffSum total = context.tally(
                PayoffSum.class, () -> new PayoffSum(context.game().require(Payoff.KEY), new CompensatedSum()));
        return rounds -> Figure.exact(total.sum.getValue() / (double) rounds);
    }

    /** A default for nonconvex games, where the payoff at the mean play does not approximate the value. */
    @Override
    public boolean isDefaultFor(Capabilities game) {
        Game rules = game.require(Game.KEY);
        return Double.isFinite(rules.x().diameter() + rules.y().diameter()) && !game.has(Property.CONVEX_CONCAVE);
    }

    private record PayoffSum(Payoff payoff, CompensatedSum sum) implements Observer {
        @Override
        public void observe(long round, Strategy x, Strategy y) {
            sum.add(payoff.expected(round, x, y));
        }

        @Override
        public void persist(State state) {
            sum.persist(state);
        }
    }
}
