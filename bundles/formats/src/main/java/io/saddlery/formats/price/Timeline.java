package io.saddlery.formats.price;

import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.table.Sequences;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Distinct times in ascending order, and the table rows that have them.
 *
 * @param times microseconds since 1970, or period numbers if there are no dates
 * @param unitsPerYear a year in the unit of the times
 * @param rows the table rows, in the table's order
 * @param slots for each of those rows, the index of its time
 */
record Timeline(long[] times, String[] labels, double unitsPerYear, int[] rows, int[] slots) {
    static final long MICROS_PER_DAY = 86_400_000_000L;
    static final double MICROS_PER_YEAR = 365.25 * MICROS_PER_DAY;

    static Timeline sort(int[] rows, long[] times, String[] labels, double unitsPerYear) {
        long[] sorted = times.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (long time : sorted) {
            if (count == 0 || time != sorted[count - 1]) {
                sorted[count++] = time;
            }
        }
        long[] distinct = Arrays.copyOf(sorted, count);
        String[] sortedLabels = new String[count];
        int[] slots = new int[times.length];
        for (int i = 0; i < times.length; i++) {
            slots[i] = Arrays.binarySearch(distinct, times[i]);
            sortedLabels[slots[i]] = labels[i];
        }
        return new Timeline(distinct, sortedLabels, unitsPerYear, rows, slots);
    }

    /** Returns the union of several timelines, which has no rows. */
    static Timeline merge(List<Timeline> timelines) {
        if (timelines.size() == 1) {
            return timelines.getFirst();
        }
        long[] times = timelines.stream()
                .flatMapToLong(timeline -> LongStream.of(timeline.times))
                .toArray();
        String[] labels = timelines.stream()
                .flatMap(timeline -> Stream.of(timeline.labels))
                .toArray(String[]::new);
        return sort(new int[0], times, labels, timelines.getFirst().unitsPerYear);
    }

    /** Returns this timeline with a time before its first, one typical step earlier. */
    Timeline prependStart() {
        long start = times[0] - Math.max(1, Math.round(computeMedianStep()));
        long[] extended =
                LongStream.concat(LongStream.of(start), LongStream.of(times)).toArray();
        return new Timeline(
                extended,
                Stream.concat(Stream.of("start"), Stream.of(labels)).toArray(String[]::new),
                unitsPerYear,
                new int[0],
                new int[0]);
    }

    boolean isDated() {
        return unitsPerYear == MICROS_PER_YEAR;
    }

    int size() {
        return times.length;
    }

    /** Returns the typical time between rows; a day if there is one row. */
    double computeMedianStep() {
        double[] values = new double[times.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (double) times[i];
        }
        return values.length > 1 ? Sequences.computeMedianStep(values) : unitsPerYear / PriceHistory.TRADING_DAYS;
    }

    double toDays(double duration) {
        return duration / unitsPerYear * 365.25;
    }
}
