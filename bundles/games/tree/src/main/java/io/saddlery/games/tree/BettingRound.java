package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.api.tree.GameTree;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One round of limit poker, in which player 1 acts first and a player may fold only to a bet.
 *
 * @param history the public actions and cards of earlier rounds
 * @param stake what each player has put in before this round
 * @param next creates the node that follows a call, from the new history and stake
 */
record BettingRound(
        int cardX,
        int cardY,
        String history,
        int stake,
        int bet,
        int maxBets,
        BiFunction<String, Integer, GameTree.Node> next) {
    GameTree.Node start() {
        return createNode("", 0);
    }

    private GameTree.Node createNode(String moves, int betCount) {
        Seat player = moves.length() % 2 == 0 ? Seat.X : Seat.Y;
        if (moves.endsWith("f")) {
            return new GameTree.Terminal(player.sign() * (stake + bet * (betCount - 1)));
        }
        if (moves.length() > 1 && moves.endsWith("c")) {
            return next.apply(history + moves, stake + bet * betCount);
        }
        List<String> actions =
                betCount == 0 ? List.of("c", "r") : betCount < maxBets ? List.of("f", "c", "r") : List.of("f", "c");
        return new GameTree.Decision(
                player,
                player.pick(cardX, cardY) + ":" + history + moves,
                actions,
                i -> createNode(
                        moves + actions.get(i), betCount + (actions.get(i).equals("r") ? 1 : 0)));
    }
}
