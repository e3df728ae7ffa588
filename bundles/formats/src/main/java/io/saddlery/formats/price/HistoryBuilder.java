package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.PriceFiles;
import io.saddlery.formats.PriceFiles.MissingPolicy;
import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.table.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Selects the days to play from assets that list late, lack prices or are delisted, and builds the rounds. */
public final class HistoryBuilder {
    static final String WARNING = "warning: ";

    private static final int MAX_NOTES = 20;

    /** An asset that ends a few rows early has a holiday or stale data; separate downloads may end weeks apart. */
    private static final int MAX_STALE_ROWS_IN_ONE_FILE = 4;

    private static final int MAX_STALE_ROWS_ACROSS_FILES = 20;

    private final PriceGrid grid;
    private final Timeline timeline;
    private final List<String> notes;
    private final int assetCount;
    private final int[] firstDays;

    /** The last day with a price of a delisted asset, and {@link Integer#MAX_VALUE} for any other. */
    private final int[] delistingDays;

    private HistoryBuilder(PriceGrid grid, List<String> notes) {
        this.grid = grid;
        this.notes = notes;
        timeline = grid.getTimeline();
        assetCount = grid.getAssets().size();
        firstDays = new int[assetCount];
        delistingDays = new int[assetCount];
        int endDay = 0;
        for (int asset = 0; asset < assetCount; asset++) {
            firstDays[asset] = grid.findFirstDay(asset);
            delistingDays[asset] = grid.findLastDay(asset);
            endDay = Math.max(endDay, delistingDays[asset]);
        }
        int maxStaleRows = Math.clamp(
                timeline.size() / 10,
                1,
                grid.isFromOneFile() ? MAX_STALE_ROWS_IN_ONE_FILE : MAX_STALE_ROWS_ACROSS_FILES);
        for (int asset = 0; asset < assetCount; asset++) {
            delistingDays[asset] =
                    endDay - delistingDays[asset] > maxStaleRows ? delistingDays[asset] : Integer.MAX_VALUE;
        }
    }

    public static PriceHistory build(PriceGrid grid, PriceFiles.Options options, List<String> notes) {
        HistoryBuilder builder = new HistoryBuilder(grid, notes);
        int[] days = builder.selectDays(options.missing());
        if (days.length < 2) {
            throw new BadInput(grid.getOrigin() + ": a round needs every asset's price on two days, and there "
                    + (days.length == 0 ? "are none" : "is one")
                    + "; add days, choose fewer 'assets', or set 'missing: hold'");
        }
        builder.describeDays(days, options.missing());
        List<String> jumpNotes = new ArrayList<>();
        for (int asset = 0; asset < builder.assetCount; asset++) {
            grid.createCorrector(asset, jumpNotes).checkJumps(days[0], options.jumps(), grid.getOrigin());
        }
        notes.addAll(jumpNotes.subList(0, Math.min(jumpNotes.size(), MAX_NOTES)));
        if (jumpNotes.size() > MAX_NOTES) {
            notes.add(WARNING + "there are " + (jumpNotes.size() - MAX_NOTES) + " more such jumps");
        }
        return builder.buildHistory(days);
    }

    private int[] selectDays(MissingPolicy policy) {
        boolean[] hasPrice = new boolean[timeline.size()];
        boolean[] lacksPrice = new boolean[timeline.size()];
        for (int asset = 0; asset < assetCount; asset++) {
            double[] relatives = grid.getRelatives(asset);
            for (int day = 0; day < relatives.length && day <= delistingDays[asset]; day++) {
                (Double.isNaN(relatives[day]) ? lacksPrice : hasPrice)[day] = true;
            }
        }
        return IntStream.range(0, hasPrice.length)
                .filter(day -> hasPrice[day] && (policy == MissingPolicy.HOLD || !lacksPrice[day]))
                .toArray();
    }

    private void describeDays(int[] days, MissingPolicy policy) {
        String[] labels = timeline.labels();
        int firstListing = IntStream.of(firstDays).min().orElseThrow();
        int startDay = policy == MissingPolicy.HOLD
                ? firstListing
                : IntStream.of(firstDays).max().orElseThrow();
        if (startDay > firstListing) {
            notes.add(WARNING + "left out " + describeCount(startDay - firstListing) + " ("
                    + describeSpan(firstListing, startDay - 1) + ") before the listing of "
                    + listAssets(asset -> firstDays[asset] > firstListing, firstDays)
                    + "; set 'missing: hold' to play them, with an unlisted asset's weight held as cash");
        }
        List<String> gaps = new ArrayList<>();
        for (int i = 0; i <= days.length; i++) {
            int from = i == 0 ? startDay : days[i - 1] + 1;
            int to = i == days.length ? labels.length : days[i];
            if (from < to) {
                gaps.add(describeSpan(from, to - 1));
            }
        }
        if (!gaps.isEmpty()) {
            notes.add((days[days.length - 1] < labels.length - 1 ? WARNING : "") + "left out "
                    + describeCount(labels.length - startDay - days.length) + " on which an asset has no price: "
                    + Messages.listSome(gaps));
        }
        String delisted = listAssets(asset -> delistingDays[asset] < Integer.MAX_VALUE, delistingDays);
        if (!delisted.isEmpty()) {
            notes.add(WARNING + "delisted, and held as cash from the last price on: " + delisted);
        }
        String first = labels[days[0]].equals("start") ? labels[days[1]] : labels[days[0]];
        notes.add("using " + Messages.formatCount(assetCount, "asset") + " for "
                + Messages.formatCount(days.length - 1L, "round")
                + (timeline.isDated()
                        ? ", from " + first + " to " + labels[days[days.length - 1]]
                        : ", taken as oldest first"));
    }

    /** Lists assets with a day each, the latest first. */
    private String listAssets(IntPredicate isListed, int[] days) {
        return Messages.listSome(IntStream.range(0, assetCount)
                .filter(isListed)
                .boxed()
                .sorted(Comparator.comparingInt(asset -> -days[asset]))
                .map(asset -> Messages.quote(grid.getAssets().get(asset)) + " (" + timeline.labels()[days[asset]] + ")")
                .toList());
    }

    private String describeCount(int dayCount) {
        return Messages.formatCount(dayCount, timeline.isDated() ? "day" : "row");
    }

    private String describeSpan(int firstDay, int lastDay) {
        return timeline.labels()[firstDay] + (lastDay > firstDay ? " to " + timeline.labels()[lastDay] : "");
    }

    private PriceHistory buildHistory(int[] days) {
        double[][] rounds = new double[days.length - 1][assetCount];
        List<PriceHistory.Listing> listings = new ArrayList<>();
        for (int asset = 0; asset < assetCount; asset++) {
            compoundRounds(asset, days, rounds);
            boolean isDelisted = delistingDays[asset] < Integer.MAX_VALUE;
            listings.add(new PriceHistory.Listing(
                    countDaysBefore(days, firstDays[asset]) + 1L,
                    isDelisted ? countDaysBefore(days, delistingDays[asset]) : Long.MAX_VALUE));
        }
        List<String> dates = new ArrayList<>();
        double[] years = new double[days.length];
        for (int i = 0; i < days.length; i++) {
            dates.add(timeline.labels()[days[i]]);
            years[i] = (double) (timeline.times()[days[i]] - timeline.times()[days[0]]) / timeline.unitsPerYear();
        }
        return new PriceHistory(
                grid.getAssets(), List.copyOf(dates), years, rounds, List.copyOf(listings), List.copyOf(notes));
    }

    /** A round spans the days that were left out before its end. */
    private void compoundRounds(int asset, int[] days, double[][] rounds) {
        double[] relatives = grid.getRelatives(asset);
        for (int round = 0; round < rounds.length; round++) {
            double product = 1;
            for (int day = days[round] + 1; day <= days[round + 1]; day++) {
                product *= Double.isNaN(relatives[day]) ? 1 : relatives[day];
            }
            rounds[round][asset] = product;
        }
    }

    private static int countDaysBefore(int[] days, int day) {
        int index = Arrays.binarySearch(days, day);
        return index < 0 ? -index - 1 : index;
    }
}
