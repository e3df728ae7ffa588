package io.saddlery.games.quadratic;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Offers;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Adversary;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.util.Map;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Component;

/** Creates the adaptive game of example 3.6 in <i>Online Min-Max Optimization</i>. */
@Component
public final class AdaptiveAdversaryFactory implements GameFactory<AdaptiveAdversaryFactory.Parameters> {
    public record Parameters(
            @Param(
                    value = "The number of latest rounds that it stores, which must exceed any metric's window.",
                    fallback = "65536",
                    min = 2,
                    max = 1 << 22)
            int memory) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "adaptive-adversary",
                "f = (x − x*)² − (y − y*)² on [−1, 1]², with x* and y* set from the current play so that dne-regret"
                        + " never exceeds 1 (example 3.6 of the online min-max paper).",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        Domain interval = context.domain("box", Map.of("dimension", 1, "lower", -1, "upper", 1));
        MovingTargets targets = new MovingTargets(parameters.memory());
        return new GameWithConstants(
                GameStructure.ofGame(interval, interval, targets), targets, context, OptionalLong.empty()) {
            @Override
            public void offer(Offers offers) {
                super.offer(offers);
                offers.share(Adversary.KEY, targets);
            }
        };
    }
}
