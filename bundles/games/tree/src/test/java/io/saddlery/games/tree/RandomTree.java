package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.tree.GameTree;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** A seeded tree with perfect recall, forced moves, tied payoffs and chance probabilities of 0. */
record RandomTree(long seed, int depth, double scale) implements GameTree {
    @Override
    public Node root() {
        return createNode("", "", "", "");
    }

    /** The mover and the number of actions depend only on public moves; chance moves are seen by one player. */
    private Node createNode(String history, String publicMoves, String viewX, String viewY) {
        SplittableRandom random = new SplittableRandom(31 * seed + publicMoves.hashCode());
        if (publicMoves.length() >= depth || (publicMoves.length() > 2 && random.nextInt(6) == 0)) {
            return new Terminal(scale * new SplittableRandom(seed + history.hashCode()).nextInt(-3, 4));
        }
        Seat player = random.nextBoolean() ? Seat.X : Seat.Y;
        boolean isChance = random.nextInt(4) == 0;
        boolean isHidden = isChance || random.nextBoolean();
        IntFunction<Node> child = i -> createNode(
                history + i,
                publicMoves + (isHidden ? "?" : i),
                viewX + (isHidden && player == Seat.Y ? "?" : i),
                viewY + (isHidden && player == Seat.X ? "?" : i));
        return isChance
                ? new Chance(new double[] {0.3, 0, 0.7}, child)
                : new Decision(
                        player,
                        player.pick(viewX, viewY),
                        List.of("a", "b", "c").subList(0, 1 + random.nextInt(3)),
                        child);
    }
}
