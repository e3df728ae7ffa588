package io.saddlery.metrics.regret;

import io.saddlery.api.Figure;
import io.saddlery.api.RunFailure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.Observer;
import io.saddlery.numerics.CompensatedSum;

/** Accumulates P, the total payoff of the play. */
final class PayoffAccumulator implements Observer {
    private final Payoff payoff;
    private final CompensatedSum total = new CompensatedSum();

    private PayoffAccumulator(Payoff payoff) {
        this.payoff = payoff;
    }

    static PayoffAccumulator getOrCreate(MetricContext context) {
        return context.tally(
                PayoffAccumulator.class,
                () -> new PayoffAccumulator(context.game().require(Payoff.KEY)));
    }

    @Override
    public void observe(long round, Strategy x, Strategy y) {
        double value = payoff.expected(round, x, y);
        if (!Double.isFinite(value)) {
            throw new RunFailure("the payoff at its play is " + value
                    + "; restrict the domains and rounds to where it is finite, or reduce the step size");
        }
        total.add(value);
    }

    /** One player's total loss: P for x, and −P for y. */
    Figure getLoss(Seat seat) {
        return Figure.exact(seat.sign() * total.getValue());
    }

    @Override
    public void persist(State state) {
        total.persist(state);
    }
}
