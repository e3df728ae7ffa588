package io.saddlery.formats;

/**
 * Recognises a price move that is probably an unadjusted split or a change of unit, for files and for live play. A move
 * is the absolute logarithm of a price relative.
 */
public final class PriceJumps {
    /** With fewer other moves than this, nothing is known of an asset's volatility. */
    public static final int MIN_OTHER_MOVES = 3;

    private static final double[] RATIOS = {1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100, 1000};

    /** The standard deviation of a normal variable over its median absolute value. */
    private static final double DEVIATION_PER_MEDIAN = 1.48;

    private static final double MIN_DEVIATIONS = 8;
    private static final double MAX_MISMATCH = 0.15;

    /** Real prices do fall by a third in a day, so a 3-for-2 split must match closely. */
    private static final double MAX_MISMATCH_OF_3_FOR_2 = 0.035;

    private PriceJumps() {}

    /** What to do with such a move. */
    public enum Policy {
        REJECT,
        /** Divides the split ratio or the change of unit out of the move. */
        ADJUST,
        /** Takes the move as real. */
        KEEP
    }

    /** Returns the factor, such as 0.2 for a 5-for-1 split, that is nearest to a relative if any is near, or else 1. */
    public static double findNearestFactor(double relative) {
        double move = Math.abs(Math.log(relative));
        double nearest = 1;
        for (double ratio : RATIOS) {
            nearest = Math.abs(move - Math.log(ratio)) < Math.abs(move - Math.log(nearest)) ? ratio : nearest;
        }
        double factor = relative < 1 ? 1 / nearest : nearest;
        // A 2-for-3 reverse split does not occur in practice.
        double limit = nearest == 1.5 ? MAX_MISMATCH_OF_3_FOR_2 : MAX_MISMATCH;
        return factor == 1.5 || Math.abs(Math.log(relative / factor)) > limit ? 1 : factor;
    }

    /**
     * Returns the factor by which a relative is wrong, or 1 if the move is plausible.
     *
     * @param medianMove the asset's median move
     * @param largestMove the largest of the asset's other moves, leaving out any other jumps
     */
    public static double findFactor(double relative, double medianMove, double largestMove) {
        double factor = findNearestFactor(relative);
        double move = Math.abs(Math.log(relative));
        double deviation = DEVIATION_PER_MEDIAN * medianMove;
        if (move <= MIN_DEVIATIONS * deviation || move <= 1.5 * largestMove) {
            return 1;
        }
        // An asset that has made comparable moves may have crashed, so it must match the ratio more closely.
        double tolerance = move > 3 * largestMove ? Math.max(4 * deviation, 0.05) : Math.max(1.5 * deviation, 0.01);
        return Math.abs(Math.log(relative / factor)) <= tolerance ? factor : 1;
    }

    /** As {@link #findFactor}, for a daily move of an asset with no history: only a factor of 4 or more is implausible. */
    public static double findFactorWithoutHistory(double relative) {
        double factor = findFactor(relative, 0.015, 0);
        return Math.max(factor, 1 / factor) >= 4 ? factor : 1;
    }

    /** Names a factor, such as "a 5-for-1 split". */
    public static String describeFactor(double factor) {
        long ratio = Math.round(Math.max(factor, 1 / factor));
        if (ratio >= 100) {
            return "a change of unit by " + ratio;
        }
        if (factor == 1 / 1.5) {
            return "a 3-for-2 split";
        }
        return factor < 1 ? "a " + ratio + "-for-1 split" : "a 1-for-" + ratio + " reverse split";
    }
}
