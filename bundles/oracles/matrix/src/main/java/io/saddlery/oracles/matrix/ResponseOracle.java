package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import java.util.List;

/** The payoffs and best responses of one round, as the double oracle needs them. */
interface ResponseOracle {
    /** Overwrites {@code point} with the player's best response, and returns its loss with bounds on the minimum. */
    Figure computeBestResponse(Seat seat, Strategy opponent, double[] point);

    /** The payoff f of a player's point against each of the opponent's atoms. */
    double[] computePayoffs(Seat seat, double[] point, List<Atom> opponents);

    /** A strategy that is at least as good as the weighted atoms, with as few atoms as possible. */
    Strategy createMixture(List<Atom> atoms, double[] weights);

    /** Whether a mixed strategy can be replaced by its mean. */
    boolean usesMeans();
}
