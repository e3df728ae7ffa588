package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.State;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;

/** The sum Σ w_t f_t, which is also a game of one round. */
final class PortfolioRoundSum implements RoundSum, WeightedDaysGame {
    private final WeightedDaysGame game;
    private final WeightedRelatives days;
    private final double[] ones;

    PortfolioRoundSum(WeightedDaysGame game) {
        this.game = game;
        days = game.createUnscaledSum();
        ones = Vectors.filled(game.getDomains().countAssets(), 1);
    }

    @Override
    public void add(long round, double weight) {
        game.addRound(days, round, ones, weight);
    }

    @Override
    public void clear() {
        days.clear();
    }

    @Override
    public Game total() {
        return this;
    }

    @Override
    public PortfolioDomains getDomains() {
        return game.getDomains();
    }

    @Override
    public WeightedRelatives createUnscaledSum() {
        return days.createEmptyLike();
    }

    @Override
    public void addRound(WeightedRelatives other, long round, double[] scale, double weight) {
        other.addAll(days, scale, weight);
    }

    SaddleSolver createSolver() {
        return new PortfolioSaddleSolver(getDomains(), days);
    }

    @Override
    public void offer(Offers offers) {
        offerSums(offers);
        offers.supply(SaddleSolver.KEY, this::createSolver);
        offers.supply(Payoff.KEY, () -> new SumPayoff(new LogWealthObjective(days), new double[ones.length]));
    }

    @Override
    public void persist(State state) {
        days.persist(state);
    }

    /** The payoff depends on x and y only through the exposure u = x / y. */
    private record SumPayoff(LogWealthObjective objective, double[] exposure) implements Payoff {
        @Override
        public double value(long round, double[] x, double[] y) {
            return -objective.computeLogWealth(computeExposure(x, y));
        }

        @Override
        public void gradient(long round, double[] x, double[] y, double[] gx, double[] gy) {
            objective.evaluateAt(computeExposure(x, y));
            objective.computeMarginals(gx);
            for (int i = 0; i < x.length; i++) {
                gx[i] /= -y[i];
                gy[i] = -gx[i] * exposure[i];
            }
        }

        private double[] computeExposure(double[] x, double[] y) {
            for (int i = 0; i < x.length; i++) {
                exposure[i] = x[i] / y[i];
            }
            return exposure;
        }
    }
}
