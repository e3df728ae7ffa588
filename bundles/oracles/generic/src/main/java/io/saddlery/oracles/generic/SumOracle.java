package io.saddlery.oracles.generic;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Oracle;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.game.Operator;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.game.RoundSum;
import io.saddlery.api.theory.Property;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Provides sums of rounds and of losses for games that do not implement their own. */
@Component
public final class SumOracle implements Oracle {
    @Override
    public Descriptor<Descriptor.None> descriptor() {
        return Descriptor.of(
                "sums",
                "Sums of any game's rounds and losses. Equal rounds are merged, and a bilinear loss is stored as a vector.");
    }

    @Override
    public List<Rule<?>> rules() {
        return List.of(
                new Rule<>(RoundSum.KEY, Rule.GENERIC, SumOracle::createRoundSum),
                new Rule<>(LossSum.X, Rule.GENERIC, game -> createLossSum(game, Seat.X)),
                new Rule<>(LossSum.Y, Rule.GENERIC, game -> createLossSum(game, Seat.Y)));
    }

    private static Optional<RoundSum> createRoundSum(Capabilities game) {
        return game.has(Game.KEY) && game.has(Operator.KEY) ? Optional.of(new ListedRoundSum(game)) : Optional.empty();
    }

    private static Optional<LossSum> createLossSum(Capabilities game, Seat seat) {
        if (!game.has(Game.KEY) || !game.has(Payoff.KEY)) {
            return Optional.empty();
        }
        return Optional.of(game.has(Property.BILINEAR) ? new LinearLossSum(game, seat) : new ListedLossSum(game, seat));
    }
}
