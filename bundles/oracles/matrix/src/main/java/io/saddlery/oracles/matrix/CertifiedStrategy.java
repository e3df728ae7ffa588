package io.saddlery.oracles.matrix;

import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;

/**
 * A strategy with the payoff that it guarantees.
 *
 * @param opponentLoss the opponent's minimum loss against the strategy; larger is better
 * @param response the opponent's best response
 */
record CertifiedStrategy(Strategy strategy, Figure opponentLoss, double[] response) {
    /** The proven bound, or the estimate where nothing is proven. */
    double getGuarantee() {
        return opponentLoss.certified() ? opponentLoss.lower() : opponentLoss.value();
    }
}
