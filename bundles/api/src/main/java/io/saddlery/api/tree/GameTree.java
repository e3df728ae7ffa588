package io.saddlery.api.tree;

import io.saddlery.api.BadInput;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The rules of a two-player zero-sum game with perfect recall. Nodes are created on demand, so the tree is never held
 * in memory. Implement it as a record: the runs of an experiment share one traversal of equal trees.
 */
public interface GameTree {
    /** {@return the first node} */
    Node root();

    /** {@return the approximate number of nodes, so that a tree that is too large is rejected at once; 0 if unknown} */
    default double estimateNodeCount() {
        return 0;
    }

    /**
     * Converts this tree to a bilinear game between two {@link Treeplex} domains.
     *
     * @param context the context that the game's factory received
     * @return the game, in which x is player 1 and minimises the negated payoff
     * @throws BadInput if a node is invalid, recall is imperfect or the tree is too large
     */
    default Game toGame(GameContext context) {
        return context.of(new CapabilityProvider() {}).require(Converter.KEY).convert(this, context);
    }

    /** A node of the tree. */
    sealed interface Node {}

    /**
     * The end of the game.
     *
     * @param payoff what player 1 wins and player 2 loses
     */
    record Terminal(double payoff) implements Node {}

    /**
     * A random move.
     *
     * @param probabilities the probability of each outcome; they sum to 1
     * @param child creates the node that follows the outcome with a given index
     */
    record Chance(double[] probabilities, IntFunction<Node> child) implements Node {}

    /**
     * A player's move.
     *
     * @param player {@link Seat#X} for player 1, and {@link Seat#Y} for player 2
     * @param informationSet all that the player knows, including its own earlier actions; it cannot distinguish nodes
     *     with equal keys
     * @param actions the labels of the legal actions, which are equal at all nodes of the information set
     * @param child creates the node that follows the action with a given index
     */
    record Decision(Seat player, String informationSet, List<String> actions, IntFunction<Node> child)
            implements Node {}

    /** The capability behind {@link #toGame}. */
    @FunctionalInterface
    interface Converter {
        /** Available from any capabilities when the {@code trees} feature is deployed. */
        Key<Converter> KEY = Key.of(Converter.class, "a converter of game trees (the trees feature)");

        /**
         * Converts a tree to sequence form.
         *
         * @param tree the rules
         * @param context the services of the run
         * @return the game
         */
        Game convert(GameTree tree, GameContext context);
    }
}
