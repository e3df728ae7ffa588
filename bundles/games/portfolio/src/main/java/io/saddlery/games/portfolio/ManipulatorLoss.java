package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;

/** y's loss against x's plays: Σ w_t ln⟨r_t x_t, 1 / y⟩. */
final class ManipulatorLoss extends WeightedDaysLoss {
    ManipulatorLoss(WeightedDaysGame game) {
        super(game, Seat.Y, WeightedRelatives.createEmpty(game.getDomains().countAssets()));
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        for (int i = 0; i < opponent.size(); i++) {
            game.addRound(days, round, opponent.atom(i), weight * opponent.weight(i));
        }
    }

    @Override
    public double value(double[] point) {
        return objective.computeLogWealth(invert(point));
    }

    @Override
    public void gradient(double[] point, double[] out) {
        objective.evaluateAt(invert(point));
        objective.computeMarginals(out);
        for (int i = 0; i < out.length; i++) {
            out[i] /= -point[i] * point[i];
        }
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(BestResponse.KEY, () -> new ManipulatorResponse(game.getDomains(), new LogWealthObjective(days)));
    }
}
