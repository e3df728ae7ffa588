package io.saddlery.games.portfolio;

import io.saddlery.api.Offers;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.market.ExposureNewtonSolver;
import io.saddlery.numerics.market.LogWealthObjective;
import io.saddlery.numerics.market.WeightedRelatives;
import java.util.Arrays;

/** x's loss against y's plays: −Σ w_t ln⟨r_t / y_t, x⟩. */
final class InvestorLoss extends WeightedDaysLoss {
    private final double[] ones;

    InvestorLoss(WeightedDaysGame game) {
        super(
                game,
                Seat.X,
                game.getDomains().spread() == 0
                        ? game.createUnscaledSum()
                        : WeightedRelatives.createEmpty(game.getDomains().countAssets()));
        ones = Vectors.filled(days.countAssets(), 1);
    }

    @Override
    public void add(long round, Strategy opponent, double weight) {
        if (game.getDomains().spread() == 0) {
            game.addRound(days, round, ones, weight);
            return;
        }
        for (int j = 0; j < opponent.size(); j++) {
            game.addRound(days, round, invert(opponent.atom(j)), weight * opponent.weight(j));
        }
    }

    @Override
    public double value(double[] point) {
        return -objective.computeLogWealth(point);
    }

    @Override
    public void gradient(double[] point, double[] out) {
        objective.evaluateAt(point);
        objective.computeMarginals(out);
        Vectors.scale(-1, out);
    }

    @Override
    public void offer(Offers offers) {
        offers.supply(BestResponse.KEY, () -> new InvestorResponse(new LogWealthObjective(days)));
    }

    /** The best portfolio holds few assets, so the search starts from one and not from the given point. */
    private static final class InvestorResponse extends TangentBoundedResponse {
        private final LogWealthObjective objective;
        private final ExposureNewtonSolver solver;

        InvestorResponse(LogWealthObjective objective) {
            super(objective.countAssets());
            this.objective = objective;
            solver = new ExposureNewtonSolver(objective, 0);
        }

        @Override
        double findMinimum(double[] linear, double[] point) {
            Vectors.copy(linear, solver.getLinearTerm());
            Arrays.fill(point, 0);
            point[objective.findPromisingAsset(linear)] = 1;
            solver.minimise(point, () -> false);
            return -objective.computeLogWealth(point);
        }

        @Override
        double computeDescent(double[] gradient, double[] point) {
            Vectors.addScaled(-1, solver.getMarginals(), gradient);
            return Math.min(0, gradient[Vectors.argMin(gradient)] - Vectors.dot(gradient, point));
        }
    }
}
