package io.saddlery.oracles.matrix;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Payoff;
import java.util.List;
import java.util.Optional;

/**
 * Best responses to mixed strategies, from the game's own solvers. In a convex-concave game a mixed strategy is
 * replaced by its mean.
 */
record LossResponseOracle(Payoff payoff, LossMinimiser x, LossMinimiser y, boolean usesMeans, long round)
        implements ResponseOracle {
    /** A player's sum of losses, and the solver that minimises it. */
    record LossMinimiser(LossSum sum, BestResponse response) {
        static Optional<LossMinimiser> find(Capabilities game, Seat seat) {
            return game.find(LossSum.key(seat))
                    .flatMap(sum -> game.of(sum.total())
                            .find(BestResponse.KEY)
                            .map(response -> new LossMinimiser(sum, response)));
        }
    }

    @Override
    public Figure computeBestResponse(Seat seat, Strategy opponent, double[] point) {
        LossMinimiser responder = seat.pick(x, y);
        responder.sum.clear();
        responder.sum.add(round, opponent, 1);
        return responder.response.computeMinimum(point);
    }

    @Override
    public double[] computePayoffs(Seat seat, double[] point, List<Atom> opponents) {
        return opponents.stream()
                .mapToDouble(other -> payoff.value(round, seat.pick(point, other.point), seat.pick(other.point, point)))
                .toArray();
    }

    @Override
    public Strategy createMixture(List<Atom> atoms, double[] weights) {
        if (usesMeans) {
            return Atom.computeMean(atoms, weights);
        }
        Strategy mixture = new Strategy(atoms.getFirst().point.length);
        mixture.clear();
        for (int k = 0; k < weights.length; k++) {
            if (weights[k] > 0) {
                mixture.add(atoms.get(k).point, weights[k]);
            }
        }
        return mixture;
    }
}
