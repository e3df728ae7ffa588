package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.price.FieldNames.Match;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Selects each asset's price column among a table's numeric columns, or rejects a table that has several readings. */
final class PriceColumnSelector {
    /** These close names may also be tickers. */
    private static final Set<String> WEAK_CLOSES = Set.of("last", "price");

    private final DataColumns data;
    private final PriceHeader header;
    private final List<Column> columns;
    private final FieldNames fields;
    private final String defaultAsset;

    /**
     * Creates a selector.
     *
     * @param columns the numeric and empty columns that are not keys
     */
    PriceColumnSelector(DataColumns data, PriceHeader header, List<Column> columns) {
        this.data = data;
        this.header = header;
        this.columns = columns;
        defaultAsset = data.getFile().getBaseName();
        fields = new FieldNames(header, columns, defaultAsset);
    }

    /** Returns the columns of a field that the user has named, or the one column with that number. */
    List<Match> selectRequested(String value) {
        String key = FieldNames.toFieldKey(value);
        List<Match> matches = fields.findExact(key::equals);
        matches = matches.isEmpty() && !key.isEmpty() ? fields.findJoined(key) : matches;
        if (!matches.isEmpty()) {
            return matches;
        }
        Column column = data.require("column", value);
        return List.of(new Match(defaultAsset, column, column.getName().orElse("")));
    }

    /** Returns each asset's preferred close that has any price, or nothing if the header names no close. */
    List<Match> selectCloses() {
        List<Match> closes = new ArrayList<>();
        for (String field : FieldNames.CLOSES) {
            if (!WEAK_CLOSES.contains(field) || (closes.isEmpty() && isFieldAndNotTicker(field))) {
                closes.addAll(fields.findExact(field::equals));
            }
        }
        return pickFirstWithPrices(closes.isEmpty() ? findJoinedCloses() : closes);
    }

    private boolean isFieldAndNotTicker(String field) {
        if (fields.findExact(field::equals).isEmpty()) {
            return false;
        }
        int otherFieldCount =
                fields.findExact(FieldNames.OTHER_FIELDS::contains).size();
        return field.equals("price") || otherFieldCount > 2 || otherFieldCount == columns.size() - 1 || hasVolumeName();
    }

    /** Joined names are fields only where one ticker has several; AAPL_Close and GOOG_Close alone are two assets. */
    private List<Match> findJoinedCloses() {
        Map<Column, Match> closes = new LinkedHashMap<>();
        for (String field : FieldNames.CLOSES) {
            for (Match match : fields.findJoined(field)) {
                closes.putIfAbsent(match.column(), match);
            }
        }
        if (closes.isEmpty()) {
            return List.of();
        }
        List<String> assets = closes.values().stream().map(Match::asset).toList();
        boolean hasSeveralFields = Set.copyOf(assets).size() < assets.size()
                || FieldNames.OTHER_FIELDS.stream()
                        .flatMap(field -> fields.findJoined(field).stream())
                        .anyMatch(match -> assets.contains(match.asset()));
        return hasSeveralFields ? List.copyOf(closes.values()) : List.of();
    }

    private static List<Match> pickFirstWithPrices(List<Match> closes) {
        Map<String, Match> byAsset = new HashMap<>();
        List<Match> picked = new ArrayList<>();
        for (Match match : closes) {
            Match earlier = byAsset.get(match.asset());
            if (earlier == null || isEmpty(earlier) || earlier.fieldName().equals(match.fieldName())) {
                picked.removeIf(other -> other.equals(earlier) && isEmpty(other));
                picked.add(match);
                byAsset.put(match.asset(), match);
            }
        }
        return picked;
    }

    private static boolean isEmpty(Match match) {
        return match.column().countMissing() == match.column().size();
    }

    /** Returns the only price column of a long table. */
    List<Match> selectSoleColumn() {
        List<Match> named = fields.findExact(WEAK_CLOSES::contains);
        List<Column> filled = columns.stream()
                .filter(column -> data.getRole(column) != ColumnRole.EMPTY)
                .toList();
        if (named.size() != 1 && filled.size() != 1) {
            throw createAmbiguityError("each row has " + filled.size() + " numbers for its asset", filled, false);
        }
        return named.size() == 1
                ? named
                : List.of(new Match(
                        defaultAsset,
                        filled.getFirst(),
                        filled.getFirst().getName().orElse("")));
    }

    /** Returns every column as an asset. */
    List<Match> selectAll() {
        List<Match> matches = new ArrayList<>();
        for (Column column : columns) {
            String name = column.getName().orElse("asset " + (matches.size() + 1));
            matches.add(new Match(name.isEmpty() ? column.describe() : name, column, ""));
        }
        return matches;
    }

    /** Rejects columns that are fields of one asset, and so cannot all be bought. */
    void requireSeparateAssets() {
        List<List<String>> rows = header.rows();
        if (rows.size() > 1 && rows.stream().limit(2).allMatch(this::hasRepeatedGroups)) {
            List<String> names = Stream.concat(
                            rows.get(1).stream().skip(1), rows.get(0).stream().skip(1))
                    .distinct()
                    .toList();
            throw data.getFile()
                    .createError(
                            "the header has a row of fields and a row of tickers, but no close; set 'column' to the field among "
                                    + Messages.quoteSome(names));
        }
        boolean areTickers = !rows.isEmpty()
                && columns.stream()
                        .allMatch(column -> isTickerLike(column.getName().orElse("")));
        List<Column> inner = BarDetector.findInnerPrices(
                columns, IntStream.range(0, data.countRows()).toArray(), areTickers);
        if (!inner.isEmpty()) {
            throw createAmbiguityError("the columns look like one asset's open, high, low and close", inner, true);
        }
        // OPEN, LOW and LAST are tickers too.
        boolean hasLast =
                !areTickers && !fields.findExact(WEAK_CLOSES::contains).isEmpty();
        if (hasLast
                || hasVolumeName()
                || fields.findExact(FieldNames.OTHER_FIELDS::contains).size() > 2) {
            throw createAmbiguityError("the header names fields of an asset, but no close", columns, true);
        }
        DerivedColumns.describeFirst(columns).ifPresent(finding -> {
            throw createAmbiguityError(finding, columns, true);
        });
        Optional<Column> volume = BarDetector.findVolume(columns);
        if (volume.isPresent()) {
            throw createAmbiguityError(volume.get().describe() + " looks like a trading volume", columns, true);
        }
    }

    private boolean hasRepeatedGroups(List<String> row) {
        long distinctCount = columns.stream()
                .map(column -> row.get(column.getPosition()))
                .distinct()
                .count();
        return distinctCount > 1 && distinctCount < columns.size();
    }

    private boolean hasVolumeName() {
        return columns.stream()
                .anyMatch(
                        column -> HeaderNames.toKey(column.getName().orElse("")).contains("volume"));
    }

    private static boolean isTickerLike(String name) {
        return name.length() <= 12
                && name.equals(name.toUpperCase(Locale.ROOT))
                && name.chars().allMatch(c -> c > ' ' && c < 127);
    }

    private BadInput createAmbiguityError(String finding, List<Column> candidates, boolean mayBeAssets) {
        return data.getFile()
                .createError(finding + "; set 'column' to the price among " + Column.describeSome(candidates)
                        + (mayBeAssets ? ", or list the columns in 'assets' if they are separate assets" : ""));
    }

    /** Returns the column of split ratios that belongs to an asset. */
    Optional<Column> findSplitColumn(List<Column> splitColumns, String asset) {
        return splitColumns.stream()
                .filter(column -> asset.equals(defaultAsset)
                        || header.rows().stream()
                                .map(row -> row.get(column.getPosition()))
                                .anyMatch(name -> name.equals(asset)
                                        || List.of(name.split("[ ._,'()]+", -1)).contains(asset)))
                .findFirst();
    }
}
