package io.saddlery.oracles.search;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LinearLoss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.QuadraticLoss;
import io.saddlery.api.perturbation.PerturbedResponse;
import java.util.Optional;

/** Creates one player's sums of losses; {@code compact} is whether their size is fixed. */
record LossSumFactory(Capabilities game, Seat seat, boolean compact) {
    static Optional<LossSumFactory> of(Capabilities game, Seat seat) {
        return game.find(LossSum.key(seat)).map(sum -> {
            Capabilities loss = game.of(sum.total());
            boolean compact =
                    loss.has(PerturbedResponse.COMPACT) || loss.has(LinearLoss.KEY) || loss.has(QuadraticLoss.KEY);
            return new LossSumFactory(game, seat, compact && State.save(sum).isPresent());
        });
    }

    LossSum createSum() {
        return game.require(LossSum.key(seat));
    }

    long getLabel(long round) {
        return game.require(Game.KEY).label(round);
    }

    Capabilities getDomain(Seat owner) {
        return game.of(game.require(Game.KEY).domain(owner));
    }
}
