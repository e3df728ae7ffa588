package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Optional;

/** A game whose every round is a weighted sum of days: the portfolio game, and any sum of its rounds. */
interface WeightedDaysGame extends Game {
    PortfolioDomains getDomains();

    /** Creates an empty sum, for rounds that will be added with a scale of all ones. */
    WeightedRelatives createUnscaledSum();

    /** Adds a round's days, with each asset's relatives multiplied by its scale. */
    void addRound(WeightedRelatives days, long round, double[] scale, double weight);

    @Override
    default Domain x() {
        return getDomains().x();
    }

    @Override
    default Domain y() {
        return getDomains().y();
    }

    default void offerSums(Offers offers) {
        offers.share(Property.CONVEX_CONCAVE, Property.HOLDS);
        offers.share(Property.MONOTONE, Property.HOLDS);
        offers.supply(RoundSum.KEY, () -> new PortfolioRoundSum(this));
        offers.supply(LossSum.X, () -> new InvestorLoss(this));
        offers.derive(
                LossSum.Y,
                game -> Optional.of(
                        getDomains().spread() > 0
                                ? new ManipulatorLoss(this)
                                : new SingletonDomainLoss(getDomains(), game.require(Payoff.KEY))));
        offers.supply(SaddleSolver.KEY, () -> {
            PortfolioRoundSum one = new PortfolioRoundSum(this);
            SaddleSolver solver = one.createSolver();
            return (round, goal) -> {
                one.clear();
                one.add(round, 1);
                return solver.solve(1, goal);
            };
        });
    }
}
