package io.saddlery.games.tree;

import io.saddlery.api.Seat;
import io.saddlery.numerics.tree.RegretRule;
import io.saddlery.numerics.tree.TreeLayout;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Runs the two of three methods with the smallest scaled gaps, because each is slow on some games: plain discounting on Goofspiel,
 * and prediction and restarts on Liar's Dice. Every method keeps a share of the iterations, and so its rate.
 */
final class SelfPlayScheduler {
    private static final double MIN_SHARE = 0.125;

    /** Methods with different iteration counts are compared as if gaps fell with this power of the count. */
    private static final double TYPICAL_RATE = 1.5;

    /** The first two are active. */
    private final SelfPlay[] runs;

    SelfPlayScheduler(TreeLayout[] layouts, LossMatrix[] matrices) {
        double clipped = Double.NEGATIVE_INFINITY;
        runs = new SelfPlay[] {
            new SelfPlay(layouts, matrices, new RegretRule(1.6, clipped, 2, 0), true),
            new SelfPlay(layouts, matrices, new RegretRule(2.3, clipped, 8, 1.0 / 3), false),
            new SelfPlay(layouts, matrices, new RegretRule(1.5, clipped, 4, 0), false)
        };
    }

    /** Returns the active method with the index 0 or 1. */
    SelfPlay getActive(int index) {
        return runs[index];
    }

    /** Swaps the worse active method with the idle one, if that has a smaller scaled gap or is below {@link #MIN_SHARE}. */
    void selectActive(long iterationCount) {
        int worse = computeScaledGap(runs[0], iterationCount) > computeScaledGap(runs[1], iterationCount) ? 0 : 1;
        if (computeScaledGap(runs[2], iterationCount) < computeScaledGap(runs[worse], iterationCount)) {
            Collections.swap(Arrays.asList(runs), worse, 2);
        }
    }

    private static double computeScaledGap(SelfPlay run, long iterationCount) {
        double count = (double) run.getIterationCount();
        return count < MIN_SHARE * (double) iterationCount
                ? Double.NEGATIVE_INFINITY
                : run.getGap() * Math.pow(count, TYPICAL_RATE);
    }

    /** Returns the method that has found a player's best plan. */
    SelfPlay findBest(Seat seat) {
        return Stream.of(runs)
                .min(Comparator.comparingDouble(run -> run.getWorstLoss(seat)))
                .orElseThrow();
    }
}
