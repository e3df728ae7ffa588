package io.saddlery.formats.price;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Sequences;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds the column that names each row's asset in a long table, which has one row for each asset and date. */
final class LongTables {
    private final DataColumns data;
    private final RowTimes times;

    private LongTables(DataColumns data, RowTimes times) {
        this.data = data;
        this.times = times;
    }

    /** Returns the column that tells rows of the same date apart, or else one that is named like a ticker. */
    static Optional<Column> findAssetColumn(DataColumns data, RowTimes times) {
        LongTables finder = new LongTables(data, times);
        List<Column> labels = data.select(ColumnRole.LABEL);
        Optional<Column> named = labels.stream()
                .filter(column -> HeaderNames.namesAsset(column.getName().orElse("")))
                .findFirst();
        return named.isPresent() || !finder.hasRepeatedTimes() ? named : finder.findKeyColumn();
    }

    /** A few repeated rows are a fault of a wide table, and not a sign of a long one. */
    private boolean hasRepeatedTimes() {
        double[] keys = new double[data.countRows()];
        for (int row = 0; row < keys.length; row++) {
            keys[row] = (double) times.getKey(row);
        }
        return 10L * Sequences.sortDistinct(keys).length < 9L * keys.length;
    }

    private Optional<Column> findKeyColumn() {
        List<Column> candidates =
                data.select(ColumnRole.LABEL).stream().filter(this::isKey).toList();
        if (candidates.isEmpty()) {
            candidates = data.getColumns().stream()
                    .filter(column ->
                            column.isIntegral() && !times.getSourceColumns().contains(column) && isKey(column))
                    .toList();
        }
        for (Column other : candidates) {
            Column first = candidates.getFirst();
            // A ticker and a company name are the same key.
            if (countPairs(other, first::getText) > Math.min(first.countDistinct(), other.countDistinct())) {
                throw data.getFile()
                        .createError("several columns could name the assets; set 'asset-column' to one of "
                                + Column.describeSome(candidates));
            }
        }
        return candidates.stream().findFirst();
    }

    private boolean isKey(Column column) {
        return 3L * column.countDistinct() <= 2L * column.size()
                && 10 * countPairs(column, times::getKey) >= 9L * column.size();
    }

    private static long countPairs(Column column, IntFunction<Object> other) {
        return IntStream.range(0, column.size())
                .mapToObj(row -> List.of(column.getText(row), other.apply(row)))
                .distinct()
                .count();
    }

    /** Groups the rows by asset. Names that differ only in letter case or punctuation are one asset, unless they share a date. */
    static Map<String, int[]> groupRows(DataColumns data, RowTimes times, Column assets, List<String> notes) {
        Map<String, IntStream.Builder> builders = new LinkedHashMap<>();
        for (int row = 0; row < data.countRows(); row++) {
            if (assets.getText(row).isEmpty()) {
                throw data.createError(
                        row, "the asset in " + assets.describe() + " is missing; fill it in, or remove the row");
            }
            builders.computeIfAbsent(assets.getText(row), _ -> IntStream.builder())
                    .add(row);
        }
        Map<String, int[]> groups = new LinkedHashMap<>();
        Map<String, String> spellings = new TreeMap<>(
                Comparator.comparing(name -> HeaderNames.toKey(Normalizer.normalize(name, Normalizer.Form.NFKC))));
        builders.forEach((name, builder) -> {
            int[] rows = builder.build().toArray();
            String earlier = spellings.computeIfAbsent(name, _ -> name);
            int[] merged = IntStream.concat(IntStream.of(groups.getOrDefault(earlier, new int[0])), IntStream.of(rows))
                    .toArray();
            if (earlier.equals(name)
                    || IntStream.of(merged).mapToLong(times::getKey).distinct().count() < merged.length) {
                groups.put(name, rows);
            } else {
                groups.remove(earlier);
                spellings.put(name, 2 * rows.length > merged.length ? name : earlier);
                groups.put(spellings.getOrDefault(name, name), merged);
                notes.add(data.getFile().getName() + ": " + Messages.quote(earlier) + " and " + Messages.quote(name)
                        + " are read as one asset");
            }
        });
        rejectStrayAssets(data, times, groups);
        return groups;
    }

    /** Rejects the bars of one asset in long form. OPEN, LOW and LAST are tickers too, so only a close counts. */
    static void rejectFieldNames(DataColumns data, Column assets, Set<String> names) {
        Optional<String> close = FieldNames.CLOSES.stream()
                .filter(field -> field.contains("close"))
                .flatMap(field -> names.stream()
                        .filter(name -> FieldNames.toFieldKey(name).equals(field)))
                .findFirst();
        if (close.isPresent() && names.size() > 1) {
            throw data.getFile()
                    .createError(assets.describe() + " names the fields of one asset; set 'assets' to [" + close.get()
                            + "], or to all that are separate assets");
        }
    }

    /** An asset with one price, other than on the last date, is a misspelling that would count as a delisted asset. */
    private static void rejectStrayAssets(DataColumns data, RowTimes times, Map<String, int[]> groups) {
        long lastTime = IntStream.range(0, data.countRows())
                .mapToLong(times::getKey)
                .max()
                .orElseThrow();
        groups.forEach((name, rows) -> {
            if (rows.length == 1 && data.countRows() > 2 * groups.size() && times.getKey(rows[0]) < lastTime) {
                throw data.createError(
                        rows[0], Messages.quote(name) + " has only this row; correct its spelling, or remove the row");
            }
        });
    }
}
