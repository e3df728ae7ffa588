package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.PriceJumps;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Sequences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Corrects one asset's price relatives for recorded splits, and finds jumps that no split column explains. */
final class JumpCorrector {
    /** Below a 3-for-2 split. Smaller moves are never examined. */
    private static final double MIN_JUMP = 1.28;

    /** An unexplained move by this factor gets a warning: it is below a 2-for-1 split, and rare in real prices. */
    private static final double MIN_WARNING_FACTOR = 1.8;

    /** Providers sometimes record a split a few rows away from the move. */
    private static final int MAX_SPLIT_DISTANCE = 3;

    private final String asset;
    private final Timeline timeline;
    private final double[] relatives;
    private final List<String> notes;

    /**
     * Creates a corrector.
     *
     * @param relatives for each time, the price over the previous one that exists, or NaN; changed in place
     */
    JumpCorrector(String asset, Timeline timeline, double[] relatives, List<String> notes) {
        this.asset = asset;
        this.timeline = timeline;
        this.relatives = relatives;
        this.notes = notes;
    }

    /** Applies a recorded split if the prices show it, and leaves prices that are already adjusted. */
    void applySplit(int day, double ratio) {
        double size = Math.abs(Math.log(ratio));
        double deviation = 1.5 * Sequences.computeMedian(computeMoves(other -> other != day));
        double move = Math.log(relatives[day]);
        if (Math.abs(move + Math.log(ratio)) < Math.abs(move)
                && !(Math.abs(move) <= 3 * deviation && size < Math.log(MIN_JUMP))) {
            divideOut(day, 1 / ratio, "the recorded split");
            return;
        }
        // Only a move that cannot be ordinary is attributed to a split of another day, or to a ratio written inversely.
        int last = Math.min(relatives.length - 1, day + MAX_SPLIT_DISTANCE);
        for (int other = Math.max(0, day - MAX_SPLIT_DISTANCE);
                other <= last && size > Math.max(Math.log(MIN_JUMP), 6 * deviation);
                other++) {
            if (Math.abs(Math.abs(Math.log(relatives[other])) - size) < Math.min(size / 4, 0.15)) {
                divideOut(other, relatives[other] < 1 ? Math.exp(-size) : Math.exp(size), "the recorded split");
                return;
            }
        }
    }

    /** Applies the policy to each jump after a day, and warns of large moves that match no ratio. */
    void checkJumps(int startDay, PriceJumps.Policy policy, String origin) {
        List<Integer> largeDays = new ArrayList<>();
        for (int day = 0; day < relatives.length; day++) {
            if (relatives[day] > MIN_JUMP || relatives[day] < 1 / MIN_JUMP) {
                largeDays.add(day);
            }
        }
        if (largeDays.isEmpty() || largeDays.getLast() <= startDay) {
            return;
        }
        Map<Integer, Double> factors = findFactors(largeDays);
        for (int day : largeDays.stream().filter(large -> large > startDay).toList()) {
            double factor = factors.getOrDefault(day, 1.0);
            if (!PriceHistory.isRelative(relatives[day])) {
                throw new BadInput(origin + ": " + describeMove(day) + ", and the limit is " + PriceHistory.MAX_RELATIVE
                        + " either way; correct it");
            } else if (factor != 1 && policy == PriceJumps.Policy.REJECT) {
                throw new BadInput(
                        origin + ": " + describeMove(day) + ", which matches " + PriceJumps.describeFactor(factor)
                                + "; set 'jumps' to adjust to correct it, or to keep if the move is real");
            } else if (factor != 1 && policy == PriceJumps.Policy.ADJUST) {
                divideOut(day, factor, PriceJumps.describeFactor(factor));
            } else if (policy != PriceJumps.Policy.KEEP
                    && Math.abs(Math.log(relatives[day])) >= Math.log(MIN_WARNING_FACTOR)) {
                notes.add(HistoryBuilder.WARNING + describeMove(day) + ", which is used as it stands");
            }
        }
    }

    private Map<Integer, Double> findFactors(List<Integer> largeDays) {
        Set<Integer> matching = new HashSet<>(largeDays);
        matching.removeIf(day -> PriceJumps.findNearestFactor(relatives[day]) == 1);
        // A penny stock that moves by one tick doubles or halves all the time.
        if (matching.size() > Math.max(3, relatives.length / 100)) {
            matching.removeIf(day -> Math.abs(Math.log(relatives[day])) < Math.log(50));
        }
        double[] otherMoves = computeMoves(day -> !matching.contains(day));
        double medianMove = Sequences.computeMedian(otherMoves);
        double largestMove = Arrays.stream(otherMoves).max().orElse(0);
        boolean hasHistory = otherMoves.length >= Math.max(PriceJumps.MIN_OTHER_MOVES, 2 * matching.size());
        double medianDays = timeline.toDays(timeline.computeMedianStep());
        Map<Integer, Double> factors = new HashMap<>();
        for (int day : matching) {
            double factor = hasHistory ? PriceJumps.findFactor(relatives[day], medianMove, largestMove) : 1;
            factor = !hasHistory && timeline.isDated() ? PriceJumps.findFactorWithoutHistory(relatives[day]) : factor;
            double days = timeline.toDays(
                    (double) (timeline.times()[day] - timeline.times()[Math.max(0, findPreviousDay(day))]));
            // Over a month a price may really halve, and over a year it may change by any split ratio.
            double minRatio =
                    medianDays <= 4 && days <= 14 ? 1 : Math.max(medianDays, days) <= 45 && hasHistory ? 4 : 100;
            factors.put(day, Math.max(factor, 1 / factor) >= minRatio ? factor : 1);
        }
        return factors;
    }

    private double[] computeMoves(IntPredicate isIncluded) {
        return IntStream.range(0, relatives.length)
                .filter(day -> !Double.isNaN(relatives[day]))
                .skip(1)
                .filter(isIncluded)
                .mapToDouble(day -> Math.abs(Math.log(relatives[day])))
                .toArray();
    }

    private void divideOut(int day, double factor, String cause) {
        notes.add(describeMove(day) + "; adjusted for " + cause);
        relatives[day] /= factor;
    }

    private int findPreviousDay(int day) {
        int previous = day - 1;
        while (previous > 0 && Double.isNaN(relatives[previous])) {
            previous--;
        }
        return previous;
    }

    private String describeMove(int day) {
        return String.format(
                Locale.ROOT,
                "%s changes by a factor of %.3g from %s%s to %s",
                Messages.quote(asset),
                relatives[day],
                timeline.isDated() ? "" : "row ",
                timeline.labels()[Math.max(0, findPreviousDay(day))],
                timeline.labels()[day]);
    }
}
