package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.PriceFiles.Quantity;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One asset's cells in a table. They are validated only when the asset is used. */
public final class AssetSeries {
    private final String name;
    private final DataColumns data;
    private final Timeline timeline;
    private final Column column;
    private final Optional<Column> splits;

    AssetSeries(String name, DataColumns data, Timeline timeline, Column column, Optional<Column> splits) {
        this.name = name;
        this.data = data;
        this.timeline = timeline;
        this.column = column;
        this.splits = splits;
    }

    static String describe(Quantity quantity) {
        return quantity.name().toLowerCase(Locale.ROOT);
    }

    String getName() {
        return name;
    }

    InputFile getFile() {
        return data.getFile();
    }

    Timeline getTimeline() {
        return timeline;
    }

    boolean isEmpty() {
        for (int row : timeline.rows()) {
            if (!column.isMissing(row)) {
                return false;
            }
        }
        return true;
    }

    boolean hasPercentSigns() {
        return IntStream.of(timeline.rows()).anyMatch(row -> column.getText(row).endsWith("%"));
    }

    /** Returns the numbers as they are written, in order of time, with NaN for a missing one. */
    double[] readValues() {
        double[] values = new double[timeline.size()];
        int[] sourceRows = new int[values.length];
        Arrays.fill(sourceRows, -1);
        Arrays.fill(values, Double.NaN);
        for (int i = 0; i < timeline.rows().length; i++) {
            int row = timeline.rows()[i];
            int slot = timeline.slots()[i];
            if (column.isMissing(row)) {
                continue;
            }
            double value = data.requireNumber(column, row);
            if (sourceRows[slot] >= 0 && value != values[slot]) {
                throw data.createError(
                        row,
                        timeline.labels()[slot] + " is also on line " + data.getLine(sourceRows[slot])
                                + ", with other numbers; keep one of the two, or set 'asset-column' if they are different assets");
            }
            sourceRows[slot] = row;
            values[slot] = value;
        }
        return values;
    }

    /** Returns the split ratio of each time at which the table records one, such as 2 for 2-for-1. */
    Map<Integer, Double> readSplits() {
        Map<Integer, Double> ratios = new TreeMap<>();
        for (int i = 0; splits.isPresent() && i < timeline.rows().length; i++) {
            int row = timeline.rows()[i];
            double value = splits.get().getValue(row);
            double ratio = Double.isNaN(value)
                    ? Numbers.parseFormatted(splits.get().getText(row).replace(':', '/'), DecimalMark.POINT)
                    : value;
            if (ratio > 0 && ratio != 1) {
                ratios.put(timeline.slots()[i], ratio);
            }
        }
        return ratios;
    }

    /** Reports an invalid number at an index of the timeline. */
    BadInput createValueError(int slot, String noun, String requirement) {
        int index = IntStream.range(0, timeline.slots().length)
                .filter(i -> timeline.slots()[i] == slot)
                .findFirst()
                .orElseThrow();
        int row = timeline.rows()[index];
        String value =
                column.isMissing(row) ? "no " + noun : "the " + noun + " " + Messages.abridge(column.getText(row));
        return data.createError(
                row,
                Messages.quote(name) + " has " + value
                        + (timeline.isDated() ? " on " + Messages.quote(timeline.labels()[slot]) : "") + ", but "
                        + requirement);
    }
}
