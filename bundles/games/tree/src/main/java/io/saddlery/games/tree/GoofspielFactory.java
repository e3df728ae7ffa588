package io.saddlery.games.tree;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.api.tree.GameTree;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** Goofspiel with hidden bids: the players learn only who won each prize, and a tie discards it. */
@Component
public final class GoofspielFactory implements GameFactory<GoofspielFactory.Parameters> {
    /** A player's remaining cards, and what it has observed. */
    private record Hand(List<Integer> cards, String view) {
        Hand play(int index, int prize, int result) {
            return new Hand(
                    copyWithout(cards, index), view + prize + ":" + cards.get(index) + "<=>".charAt(result + 1));
        }

        GameTree.Node decide(Seat player, int prize, IntFunction<GameTree.Node> child) {
            return new GameTree.Decision(
                    player, view + prize, cards.stream().map(String::valueOf).toList(), child);
        }
    }

    public record Parameters(
            @Param(value = "The number of cards in each hand.", fallback = "5", min = 1, max = 13)
            int cards,

            @Param(value = "Whether the prizes come in random order, rather than descending.", fallback = "false")
            boolean shuffled)
            implements GameTree {
        @Override
        public Node root() {
            List<Integer> deck = IntStream.rangeClosed(1, cards).boxed().toList();
            return startTurn(deck, new Hand(deck, ""), new Hand(deck, ""), 0);
        }

        private Node startTurn(List<Integer> prizes, Hand x, Hand y, int lead) {
            int count = prizes.size();
            if (count == 1) {
                int result = Integer.compare(x.cards.getFirst(), y.cards.getFirst());
                return new Terminal(Integer.signum(lead + prizes.getFirst() * result));
            }
            IntFunction<Node> bidding = index -> {
                int prize = prizes.get(index);
                List<Integer> remaining = copyWithout(prizes, index);
                return x.decide(
                        Seat.X,
                        prize,
                        i -> y.decide(Seat.Y, prize, j -> {
                            int result = Integer.compare(x.cards.get(i), y.cards.get(j));
                            return startTurn(
                                    remaining,
                                    x.play(i, prize, result),
                                    y.play(j, prize, -result),
                                    lead + prize * result);
                        }));
            };
            return shuffled ? new Chance(Vectors.filled(count, 1.0 / count), bidding) : bidding.apply(count - 1);
        }

        @Override
        public double estimateNodeCount() {
            double count = 1;
            for (int hand = 2; hand <= cards; hand++) {
                count = 1 + hand + count * hand * hand;
                count = shuffled ? 1 + hand * count : count;
            }
            return count;
        }
    }

    private static List<Integer> copyWithout(List<Integer> cards, int index) {
        List<Integer> copy = new ArrayList<>(cards);
        copy.subList(index, index + 1).clear();
        return copy;
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "goofspiel", "Goofspiel with hidden bids; the player with more points gets 1.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return parameters.toGame(context);
    }
}
