package io.saddlery.learners.perturbed;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.domain.FiniteSet;
import io.saddlery.api.learner.LearnerContext;
import io.saddlery.api.learner.PlayerContext;
import io.saddlery.api.learner.SeatContext;
import io.saddlery.api.theory.Property;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.List;

/** Validation and allocation for learners that control one player or both, with an array row for each. */
final class Players {
    private Players() {}

    static List<SeatContext> listBoth(LearnerContext context) {
        return List.of(context.seat(Seat.X), context.seat(Seat.Y));
    }

    /** Rejects a finite set, which does not contain the means of its points. */
    static void requireConvex(SeatContext player) {
        if (player.oracles().has(FiniteSet.KEY)) {
            throw new BadInput("this learner averages points and needs a convex domain, but " + player.seat()
                    + "'s is a finite set; use oftpl-mixed");
        }
    }

    /** On an unbounded domain, only a strictly convex loss can have a minimum under linear noise. */
    static void requireMinima(SeatContext player) {
        Capabilities game = player.game();
        if (Double.isInfinite(player.domain().diameter())
                && (game.has(Property.BILINEAR)
                        || game.findDenialReason(Property.CONVEX_CONCAVE).isPresent())) {
            throw new BadInput(
                    "in this game " + player.seat() + "'s perturbed losses need not have a minimum, as its domain"
                            + " is unbounded; bound it, or use a learner that follows gradients");
        }
    }

    /** A learner stores about 12 vectors for each player, and its oracles 8 more for each thread. */
    static void requireMemory(PlayerContext context, List<SeatContext> players) {
        long dimension = players.stream()
                .mapToLong(player -> player.domain().dimension())
                .sum();
        double points = 12 + 8.0 * context.game().workerPool().threadCount();
        MemoryCheck.requireBytes(
                points * Double.BYTES * (double) dimension,
                "playing perturbed leaders on " + dimension + " coordinates");
    }

    static double[][] allocateVectors(List<SeatContext> players) {
        return players.stream()
                .map(player -> new double[player.domain().dimension()])
                .toArray(double[][]::new);
    }
}
