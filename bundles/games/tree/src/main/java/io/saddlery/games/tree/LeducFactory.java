package io.saddlery.games.tree;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.tree.GameTree;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Leduc hold'em (Southey et al., 2005). The two suits are merged, because they never affect the payoff. */
@Component
public final class LeducFactory implements GameFactory<LeducFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of ranks, each of which has two cards.", fallback = "3", min = 2)
            int ranks) implements GameTree {
        @Override
        public Node root() {
            double[] probabilities = new double[ranks * ranks];
            Arrays.setAll(
                    probabilities, deal -> (deal / ranks == deal % ranks ? 1.0 : 2.0) / (ranks * (2 * ranks - 1)));
            return new Chance(probabilities, deal -> {
                int cardX = deal / ranks;
                int cardY = deal % ranks;
                return new BettingRound(
                                cardX, cardY, "", 1, 2, 2, (history, stake) -> dealBoard(cardX, cardY, history, stake))
                        .start();
            });
        }

        private Node dealBoard(int cardX, int cardY, String history, int stake) {
            int[] boards = IntStream.range(0, ranks)
                    .filter(rank -> rank != cardX || rank != cardY)
                    .toArray();
            double[] probabilities = Arrays.stream(boards)
                    .mapToDouble(rank -> (rank == cardX || rank == cardY ? 1.0 : 2.0) / (2 * ranks - 2))
                    .toArray();
            return new Chance(probabilities, i -> {
                int board = boards[i];
                int winner = Integer.compare(cardX == board ? ranks : cardX, cardY == board ? ranks : cardY);
                return new BettingRound(
                                cardX,
                                cardY,
                                history + "/" + board + "/",
                                stake,
                                4,
                                2,
                                (_, total) -> new Terminal(winner * total))
                        .start();
            });
        }

        @Override
        public double estimateNodeCount() {
            return 75 * Math.pow(ranks, 3);
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "leduc",
                "Leduc hold'em: one private and one public card, an ante of 1, and two rounds with bets of 2 and 4.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return parameters.toGame(context);
    }
}
