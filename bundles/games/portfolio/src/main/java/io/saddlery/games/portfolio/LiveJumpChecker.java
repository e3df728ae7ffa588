package io.saddlery.games.portfolio;

import io.saddlery.api.BadInput;
import io.saddlery.api.State;
import io.saddlery.api.Stateful;
import io.saddlery.formats.PriceJumps;
import java.util.List;
import java.util.Locale;

/** Applies the jump test of price files to live input, with running statistics in place of an asset's whole history. */
final class LiveJumpChecker implements Stateful {
    /** The median of a normal variable's absolute value over its mean. */
    private static final double MEDIAN_PER_MEAN = 0.85;

    private final List<String> assets;
    private final double[] moveSums;
    private final double[] largestMoves;
    private long moveCount;

    LiveJumpChecker(List<String> assets) {
        this.assets = assets;
        moveSums = new double[assets.size()];
        largestMoves = new double[assets.size()];
    }

    /** Rejects or adjusts the jumps among a round's relatives, in place. The statistics do not change. */
    void apply(double[] relatives, PriceJumps.Policy policy, String kind) {
        for (int i = 0; policy != PriceJumps.Policy.KEEP && i < relatives.length; i++) {
            double factor = moveCount < PriceJumps.MIN_OTHER_MOVES
                    ? PriceJumps.findFactorWithoutHistory(relatives[i])
                    : PriceJumps.findFactor(
                            relatives[i], MEDIAN_PER_MEAN * moveSums[i] / (double) moveCount, largestMoves[i]);
            if (factor != 1 && policy == PriceJumps.Policy.REJECT) {
                throw new BadInput(String.format(
                        Locale.ROOT,
                        "%s changes by a factor of %.3g, which matches %s; send the line again as \"%s-adjust\" to correct it or as"
                                + " \"%4$s-keep\" if the move is real, or set 'jumps' for all lines",
                        assets.get(i),
                        relatives[i],
                        PriceJumps.describeFactor(factor),
                        kind));
            }
            relatives[i] /= factor;
        }
    }

    /** Adds an accepted round to the statistics. */
    void record(double[] relatives) {
        for (int i = 0; i < relatives.length; i++) {
            double move = Math.abs(Math.log(relatives[i]));
            moveSums[i] += move;
            largestMoves[i] = Math.max(largestMoves[i], move);
        }
        moveCount++;
    }

    /** State that was saved without these statistics starts them afresh. */
    @Override
    public void persist(State state) {
        if (state.contains("move-count")) {
            moveCount = state.count("move-count", moveCount);
            state.array("move-sums", moveSums);
            state.array("largest-moves", largestMoves);
        }
    }
}
