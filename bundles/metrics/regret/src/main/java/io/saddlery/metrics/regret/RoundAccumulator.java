package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;

/** Accumulates the sum of the rounds' payoff functions. */
final class RoundAccumulator implements Observer {
    private final RoundSum sum;

    private RoundAccumulator(RoundSum sum) {
        this.sum = sum;
    }

    /** The capabilities of the running total: a game whose round 1 is the sum of the rounds so far. */
    static Capabilities getTotal(MetricContext context) {
        Capabilities game = context.game();
        return game.of(context.tally(RoundAccumulator.class, () -> new RoundAccumulator(game.require(RoundSum.KEY)))
                .sum
                .total());
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        sum.add(round, 1);
    }

    @Override
    public void persist(State state) {
        sum.persist(state);
    }
}
