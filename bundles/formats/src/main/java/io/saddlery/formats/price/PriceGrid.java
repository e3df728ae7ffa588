package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.PriceFiles;
import io.saddlery.formats.PriceFiles.Quantity;
import io.saddlery.formats.table.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The selected assets side by side on one timeline, as price relatives that are adjusted for recorded splits. */
public final class PriceGrid {
    private static final int CELL_BYTES = 24;

    private final String origin;
    private final List<String> assets;
    private final List<AssetSeries> series;
    private final Timeline timeline;

    /** For each asset and time, the price over the previous one that exists: 1 for the first, and NaN for none. */
    private final double[][] relatives;

    private PriceGrid(String origin, Map<String, AssetSeries> selected, Timeline timeline) {
        this.origin = origin;
        this.timeline = timeline;
        assets = List.copyOf(selected.keySet());
        series = List.copyOf(selected.values());
        series.getFirst()
                .getFile()
                .requireMemory(
                        assets.size() + " assets on " + timeline.size() + " dates",
                        (double) CELL_BYTES * assets.size() * timeline.size());
        relatives = new double[assets.size()][];
    }

    public static PriceGrid join(
            List<AssetSeries> all, Quantity quantity, PriceFiles.Options options, List<String> notes) {
        Set<String> fileNames = new LinkedHashSet<>();
        for (AssetSeries one : all) {
            fileNames.add(one.getFile().getName());
        }
        String origin = Messages.listSome(List.copyOf(fileNames));
        Map<String, AssetSeries> selected = select(origin, assignNames(origin, all, notes), options.assets());
        double[][] values = readRelatives(origin, List.copyOf(selected.values()), quantity, options, notes);
        Timeline timeline = mergeTimelines(origin, selected.values());
        boolean needsStart = false;
        for (double[] assetValues : values) {
            needsStart |= quantity != Quantity.PRICES && !Double.isNaN(assetValues[0]);
        }
        PriceGrid grid = new PriceGrid(origin, selected, needsStart ? timeline.prependStart() : timeline);
        for (int asset = 0; asset < values.length; asset++) {
            grid.place(asset, values[asset], quantity, notes);
        }
        return grid;
    }

    private static Map<String, AssetSeries> assignNames(String origin, List<AssetSeries> all, List<String> notes) {
        Map<String, AssetSeries> named = new LinkedHashMap<>();
        List<String> empty = new ArrayList<>();
        for (AssetSeries one : all) {
            if (one.isEmpty()) {
                empty.add(one.getName());
                continue;
            }
            String name = one.getName();
            for (int copy = 2; named.putIfAbsent(name, one) != null; copy++) {
                name = one.getName() + " (" + copy + ")";
            }
        }
        if (named.isEmpty()) {
            throw new BadInput(origin + ": no column holds numbers; check the file");
        }
        if (!empty.isEmpty()) {
            notes.add(HistoryBuilder.WARNING + "left out " + Messages.quoteSome(empty)
                    + ", for which there are no numbers");
        }
        return named;
    }

    private static Map<String, AssetSeries> select(
            String origin, Map<String, AssetSeries> all, List<String> requested) {
        Map<String, AssetSeries> selected = new LinkedHashMap<>();
        for (String asset : requested) {
            String name = all.containsKey(asset)
                    ? asset
                    : all.keySet().stream()
                            .filter(asset::equalsIgnoreCase)
                            .findFirst()
                            .orElseThrow(() -> new BadInput(origin + ": there is no asset " + Messages.quote(asset)
                                    + "; choose 'assets' from " + Messages.quoteSome(List.copyOf(all.keySet()))));
            selected.put(name, Objects.requireNonNull(all.get(name)));
        }
        return requested.isEmpty() ? all : selected;
    }

    private static double[][] readRelatives(
            String origin,
            List<AssetSeries> series,
            Quantity quantity,
            PriceFiles.Options options,
            List<String> notes) {
        double[][] values = new double[series.size()][];
        for (int asset = 0; asset < values.length; asset++) {
            values[asset] = series.get(asset).readValues();
        }
        QuantityChecker checker = new QuantityChecker(origin, values);
        if (!options.asIs() && options.percent().isEmpty()) {
            checker.requireLike(quantity);
        }
        Timeline first = series.getFirst().getTimeline();
        // A cell such as 1.5% has already been divided by 100.
        boolean isPercent = quantity == Quantity.RETURNS
                && !series.getFirst().hasPercentSigns()
                && options.percent()
                        .orElseGet(() ->
                                checker.detectPercent(first.isDated() ? first.toDays(first.computeMedianStep()) : 30));
        if (isPercent) {
            notes.add(origin + ": the returns are read as percentages");
        }
        for (int asset = 0; asset < values.length; asset++) {
            if (quantity == Quantity.PRICES) {
                RelativeConverter.convertPrices(series.get(asset), values[asset]);
            } else {
                RelativeConverter.convertChanges(series.get(asset), values[asset], quantity, isPercent);
            }
        }
        return values;
    }

    private static Timeline mergeTimelines(String origin, Collection<AssetSeries> series) {
        List<Timeline> timelines = new ArrayList<>();
        for (AssetSeries one : series) {
            Timeline timeline = one.getTimeline();
            Timeline first = timelines.isEmpty() ? timeline : timelines.getFirst();
            if (!(timeline.isDated() && first.isDated()) && !Arrays.equals(timeline.times(), first.times())) {
                throw new BadInput(origin + ": these assets cannot be matched day by day; give each a column of dates");
            }
            if (timelines.isEmpty() || !Arrays.equals(timeline.times(), first.times())) {
                timelines.add(timeline);
            }
        }
        return Timeline.merge(timelines);
    }

    /** Moves an asset's relatives from its own timeline to the common one. */
    private void place(int asset, double[] values, Quantity quantity, List<String> notes) {
        long[] ownTimes = series.get(asset).getTimeline().times();
        double[] placed = new double[timeline.size()];
        Arrays.fill(placed, Double.NaN);
        int day = 0;
        for (int t = 0; t < values.length; t++) {
            while (timeline.times()[day] < ownTimes[t]) {
                day++;
            }
            placed[day] = values[t];
        }
        relatives[asset] = placed;
        if (quantity != Quantity.PRICES) {
            // The first change starts from a price on the day before.
            placed[Math.max(0, findFirstDay(asset) - 1)] = 1;
        }
        JumpCorrector corrector = createCorrector(asset, notes);
        series.get(asset)
                .readSplits()
                .forEach((slot, ratio) ->
                        corrector.applySplit(Arrays.binarySearch(timeline.times(), ownTimes[slot]), ratio));
    }

    JumpCorrector createCorrector(int asset, List<String> notes) {
        return new JumpCorrector(assets.get(asset), timeline, relatives[asset], notes);
    }

    String getOrigin() {
        return origin;
    }

    List<String> getAssets() {
        return assets;
    }

    Timeline getTimeline() {
        return timeline;
    }

    double[] getRelatives(int asset) {
        return relatives[asset];
    }

    int findFirstDay(int asset) {
        int day = 0;
        while (day < timeline.size() - 1 && Double.isNaN(relatives[asset][day])) {
            day++;
        }
        return day;
    }

    int findLastDay(int asset) {
        int day = timeline.size() - 1;
        while (day > 0 && Double.isNaN(relatives[asset][day])) {
            day--;
        }
        return day;
    }

    /** Returns whether all assets come from one file, and so were downloaded together. */
    boolean isFromOneFile() {
        return series.getFirst().getFile().equals(series.getLast().getFile());
    }
}
