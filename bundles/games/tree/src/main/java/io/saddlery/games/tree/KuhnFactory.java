package io.saddlery.games.tree;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.tree.GameTree;
import io.saddlery.numerics.Vectors;
import org.osgi.service.component.annotations.Component;

/** Kuhn poker (Kuhn, 1950). */
@Component
public final class KuhnFactory implements GameFactory<KuhnFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of cards.", fallback = "3", min = 2, max = 3000)
            int ranks) implements GameTree {
        @Override
        public Node root() {
            int dealCount = ranks * (ranks - 1);
            return new Chance(Vectors.filled(dealCount, 1.0 / dealCount), deal -> {
                int cardX = deal / (ranks - 1);
                int remainder = deal % (ranks - 1);
                int cardY = remainder < cardX ? remainder : remainder + 1;
                return new BettingRound(
                                cardX, cardY, "", 1, 1, 1, (_, stake) -> new Terminal(cardX > cardY ? stake : -stake))
                        .start();
            });
        }

        @Override
        public double estimateNodeCount() {
            return 9.0 * ranks * (ranks - 1);
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("kuhn", "Kuhn poker: one card each, an ante of 1 and one bet of 1.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return parameters.toGame(context);
    }
}
