package io.saddlery.metrics.regret;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.AffineBlock;
import io.saddlery.numerics.gap.BestResponseSolver;

/**
 * A player's loss in one round against the opponent's best response. By Danskin's theorem, its gradient is the one with
 * that response fixed. It may omit the payoff's constant term, which cancels in the sum over both players.
 */
interface WorstLoss extends MultiStartMaximiser.SmoothFunction {
    static WorstLoss create(Capabilities game, Seat seat) {
        return AffineBlock.isSolvable(game) ? new Quadratic(game, seat) : new Generic(game, seat);
    }

    /** Selects the round, and resets the warm start of the opponent's responses. */
    void selectRound(long round);

    /** Whether every response since {@link #selectRound} was exact. */
    boolean isCertified();

    /** Uses the game's loss sums. */
    final class Generic implements WorstLoss {
        private final BestResponseSolver opponent;
        private final BestResponseSolver self;
        private final Strategy own;
        private final Strategy response;
        private final double[] start;
        private long round;
        private boolean certified;

        private Generic(Capabilities game, Seat seat) {
            opponent = new BestResponseSolver(game, seat.other());
            self = new BestResponseSolver(game, seat);
            own = new Strategy(self.getLoss().domain().dimension());
            start = game.require(Game.KEY).start(seat.other());
            response = Strategy.pure(start);
        }

        @Override
        public void selectRound(long selected) {
            round = selected;
            response.set(start);
            certified = true;
        }

        @Override
        public boolean isCertified() {
            return certified;
        }

        @Override
        public double evaluateAt(double[] point, double[] gradient) {
            own.set(point);
            BestResponse best = opponent.prepareResponse(round, own);
            double loss = -best.minimise(null, response.atom(0));
            certified &= best.isCertified();
            self.prepareResponse(round, response);
            self.getLoss().gradient(point, gradient);
            return loss;
        }
    }

    /** Reads a quadratic game's coefficients once in each round. */
    final class Quadratic implements WorstLoss {
        private final AffineBlock own;
        private final AffineBlock opponent;
        private final QuadraticOracle oracle;
        private final double[] start;
        private final double[] response;
        private final double[] cost;
        private final double[] responseProduct;
        private final double[] ownProduct;

        private Quadratic(Capabilities capabilities, Seat seat) {
            Game game = capabilities.require(Game.KEY);
            own = new AffineBlock(capabilities, seat);
            opponent = new AffineBlock(capabilities, seat.other());
            oracle = capabilities.of(game.domain(seat.other())).require(QuadraticOracle.KEY);
            start = game.start(seat.other());
            response = new double[start.length];
            cost = new double[start.length];
            responseProduct = new double[start.length];
            ownProduct = new double[game.domain(seat).dimension()];
        }

        @Override
        public void selectRound(long round) {
            own.loadRound(round);
            opponent.loadRound(round);
            Vectors.copy(start, response);
        }

        @Override
        public boolean isCertified() {
            return true;
        }

        @Override
        public double evaluateAt(double[] point, double[] gradient) {
            Vectors.multiply(opponent.getCoupling(), point, cost);
            Vectors.addScaled(1, opponent.getOffset(), cost);
            oracle.minimise(opponent.getHessian(), cost, response);
            Vectors.multiply(opponent.getHessian(), response, responseProduct);
            Vectors.multiply(own.getHessian(), point, ownProduct);
            Vectors.multiply(own.getCoupling(), response, gradient);
            double[] offset = own.getOffset();
            double loss = 0;
            for (int i = 0; i < point.length; i++) {
                gradient[i] += ownProduct[i] + offset[i];
                loss += point[i] * (ownProduct[i] / 2 + offset[i]);
            }
            for (int j = 0; j < response.length; j++) {
                loss -= response[j] * (responseProduct[j] / 2 + cost[j]);
            }
            return loss;
        }
    }
}
