package io.saddlery.numerics.gap;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.Seat;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import java.util.function.Function;
import java.util.stream.Stream;

/** Computes one player's best response in a single round. It keeps no state between calls. Not thread-safe. */
public final class BestResponseSolver {
    /** A best response for a loss whose curvature changes between calls, so that no factorisation can be reused. */
    public static final Key<BestResponse> FOR_GROWING_SUM =
            Key.of(BestResponse.class, "a best response to a growing sum");

    private final LossSum sum;
    private final BestResponse bestResponse;

    public BestResponseSolver(Capabilities game, Seat seat) {
        this(game, seat, loss -> loss.require(BestResponse.KEY));
    }

    /** @param selectResponse returns the best response, given the capabilities of the loss */
    public BestResponseSolver(Capabilities game, Seat seat, Function<Capabilities, BestResponse> selectResponse) {
        sum = game.require(LossSum.key(seat));
        bestResponse = selectResponse.apply(game.of(sum.total()));
    }

    /** Returns the {@link #FOR_GROWING_SUM} response of a loss, or else its general one. */
    public static BestResponse requireForGrowingSum(Capabilities loss) {
        return loss.find(FOR_GROWING_SUM).orElseGet(() -> loss.require(BestResponse.KEY));
    }

    /** Whether {@code game} has best responses for both players. */
    public static boolean isAvailable(Capabilities game) {
        return Stream.of(LossSum.X, LossSum.Y)
                .allMatch(key -> game.find(key)
                        .filter(sum -> game.of(sum.total()).has(BestResponse.KEY))
                        .isPresent());
    }

    /**
     * Sets the loss to the player's loss in {@code round} against {@code opponent}, and returns its minimiser's oracle.
     */
    public BestResponse prepareResponse(long round, Strategy opponent) {
        sum.clear();
        sum.add(round, opponent, 1);
        return bestResponse;
    }

    /** The loss that was last set. */
    public Loss getLoss() {
        return sum.total();
    }
}
