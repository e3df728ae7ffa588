package io.saddlery.games.portfolio;

import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.numerics.loss.AbstractLossSum;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;

/** One player's loss, stored as days whose relatives are multiplied by the opponent's play. */
abstract class WeightedDaysLoss extends AbstractLossSum {
    final WeightedDaysGame game;
    final WeightedRelatives days;
    final LogWealthObjective objective;
    private final double[] inverse;

    WeightedDaysLoss(WeightedDaysGame game, Seat seat, WeightedRelatives days) {
        super(game.domain(seat), true);
        this.game = game;
        this.days = days;
        objective = new LogWealthObjective(days);
        inverse = new double[days.countAssets()];
    }

    /** Returns 1 / y, in a buffer that the next call overwrites. */
    final double[] invert(double[] y) {
        return PortfolioDomains.invert(y, inverse);
    }

    @Override
    public final void clear() {
        days.clear();
    }

    @Override
    public final void persist(State state) {
        days.persist(state);
    }
}
