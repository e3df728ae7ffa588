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
import org.osgi.service.component.annotations.Component;

/** Liar's Dice with one die each. Bids rise by quantity, then by face, and the highest face is wild. */
@Component
public final class LiarsDiceFactory implements GameFactory<LiarsDiceFactory.Parameters> {
    public record Parameters(
            @Param(value = "The number of faces of a die.", fallback = "6", min = 1, max = 20)
            int faces) implements GameTree {
        @Override
        public Node root() {
            return new Chance(
                    Vectors.filled(faces * faces, 1.0 / (faces * faces)),
                    roll -> createNode(roll / faces, roll % faces, Seat.X, "", -1));
        }

        /** Bid b claims that at least b / faces + 1 dice show the face b % faces. */
        private Node createNode(int dieX, int dieY, Seat player, String history, int lastBid) {
            List<String> actions = new ArrayList<>();
            for (int bid = lastBid + 1; bid < 2 * faces; bid++) {
                actions.add(Integer.toString(bid).intern());
            }
            if (lastBid >= 0) {
                actions.add("liar");
            }
            return new Decision(player, player.pick(dieX, dieY) + ":" + history, actions, i -> {
                int bid = lastBid + 1 + i;
                if (bid < 2 * faces) {
                    return createNode(dieX, dieY, player.other(), history + (lastBid < 0 ? "" : ".") + bid, bid);
                }
                boolean holds = countMatch(dieX, lastBid) + countMatch(dieY, lastBid) > lastBid / faces;
                return new Terminal(holds ? -player.sign() : player.sign());
            });
        }

        private int countMatch(int die, int bid) {
            return die == bid % faces || die == faces - 1 ? 1 : 0;
        }

        @Override
        public double estimateNodeCount() {
            return 2 * Math.pow(4, faces) * faces * faces;
        }
    }

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("liars-dice", "Liar's Dice with one die each; the winner gets 1.", Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        return parameters.toGame(context);
    }
}
