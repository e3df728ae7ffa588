package io.saddlery.games.quadratic;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Component;

/**
 * Creates the sequences of theorem C.1 in <i>Online Min-Max Optimization</i>: f = ‖x‖² − ¼‖y‖² + xᵀA_t y on simplices.
 * They share their first half, and no learner has both a small sne-regret and a small regret-y on both.
 */
@Component
public final class IncompatibilityFactory implements GameFactory<IncompatibilityFactory.Parameters> {
    public record Parameters(
            @Param(
                    value =
                            "What follows matching pennies in the second half: 1 for A = 0, and 2 for A = [[1, −1], [1, −1]].",
                    fallback = "1",
                    min = 1,
                    max = 2)
            int sequence) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "incompatibility",
                "The two strongly convex-concave sequences on which sne-regret and the players' own regrets cannot all"
                        + " be small (theorem C.1 of the online min-max paper).",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        long rounds = context.horizon()
                .orElseThrow(() ->
                        new BadInput("this game switches at half the horizon, so the experiment must set 'rounds'"));
        double[][] pennies = {{1, -1}, {-1, 1}};
        double[][] after = parameters.sequence() == 1 ? new double[2][2] : new double[][] {{1, -1}, {1, -1}};
        Domain simplex = context.domain("simplex", Map.of("dimension", 2));
        long half = (rounds + 1) / 2;
        PhaseCycle cycle = QuadraticFactory.createCycle(
                List.of(createPhase(half, pennies), createPhase(half, after)), simplex, simplex);
        return new GameWithConstants(
                GameStructure.ofGame(simplex, simplex, cycle), cycle, context, OptionalLong.of(rounds));
    }

    private static QuadraticFactory.Phase createPhase(long rounds, double[][] coupling) {
        return new QuadraticFactory.Phase(
                rounds,
                Optional.of(new double[][] {{2, 0}, {0, 2}}),
                Optional.of(coupling),
                Optional.of(new double[][] {{0.5, 0}, {0, 0.5}}),
                Optional.empty(),
                Optional.empty());
    }
}
