package io.saddlery.learners.portfolio;

import io.saddlery.api.Capabilities;
import io.saddlery.api.learner.SeatLearnerFactory;
import io.saddlery.api.market.Market;
import java.util.Optional;

/** Creates a portfolio strategy. If it is the only learner named in a market it plays x, and {@code ogd} plays y. */
interface PortfolioLearnerFactory<P extends Record> extends SeatLearnerFactory<P> {
    @Override
    default Optional<String> opponent(Capabilities game) {
        return game.has(Market.KEY) ? Optional.of("ogd") : Optional.empty();
    }
}
