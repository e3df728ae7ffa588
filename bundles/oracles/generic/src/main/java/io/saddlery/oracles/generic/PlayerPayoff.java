package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.Payoff;

/** A payoff with its arguments ordered as (own, opponent). Multiply by the player's sign for its loss. */
final class PlayerPayoff {
    private final Payoff payoff;
    private final Seat seat;
    private final double[] opponentGradient;

    PlayerPayoff(Capabilities game, Seat seat) {
        this.seat = seat;
        payoff = game.require(Payoff.KEY);
        opponentGradient =
                new double[game.require(Game.KEY).domain(seat.other()).dimension()];
    }

    double evaluate(long round, double[] own, double[] opponent) {
        return payoff.value(round, seat.pick(own, opponent), seat.pick(opponent, own));
    }

    void computeGradient(long round, double[] own, double[] opponent, double[] out) {
        if (seat == Seat.X) {
            payoff.gradient(round, own, opponent, out, opponentGradient);
        } else {
            payoff.gradient(round, opponent, own, opponentGradient, out);
        }
    }
}
