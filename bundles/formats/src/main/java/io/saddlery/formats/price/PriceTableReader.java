package io.saddlery.formats.price;

import io.saddlery.formats.PriceFiles;
import io.saddlery.formats.PriceFiles.Quantity;
import io.saddlery.formats.price.FieldNames.Match;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns each table into a series for each asset, and notes which columns it used. */
public final class PriceTableReader {
    /** A row's parsed date, its label and its indices. */
    private static final int ROW_BYTES = 300;

    /** A number is also held on the joined grid, by round and by asset. */
    private static final int EXTRA_CELL_BYTES = 24;

    private final DataColumns data;
    private final RowTimes times;
    private final Optional<Column> assetColumn;
    private final List<Column> splitColumns = new ArrayList<>();
    private final List<Column> numeric = new ArrayList<>();
    private final List<Column> calendarColumns = new ArrayList<>();
    private final PriceColumnSelector selector;

    private PriceTableReader(InputTable table, PriceFiles.Options options) {
        PriceHeader header = PriceHeader.detect(table);
        data = new DataColumns(
                table,
                header.firstDataRow(),
                header.reference(),
                header.getNames(),
                ROW_BYTES + (double) EXTRA_CELL_BYTES * header.reference().size(),
                true);
        times = RowTimes.read(data, options);
        assetColumn = options.columns().asset().isPresent()
                ? Optional.of(
                        data.require("asset-column", options.columns().asset().get()))
                : LongTables.findAssetColumn(data, times);
        for (Column column : data.getColumns()) {
            ColumnRole role = data.getRole(column);
            if (isNamedAsSplit(header, column)) {
                splitColumns.add(column);
            } else if ((role == ColumnRole.NUMBER || role == ColumnRole.EMPTY) && !isKey(column)) {
                (options.assets().isEmpty() && times.isCalendarField(column) ? calendarColumns : numeric).add(column);
            }
        }
        if (numeric.isEmpty()) {
            throw data.getFile().createError("no column holds prices; check the separators and the header");
        }
        if (times.getSourceColumns().isEmpty() && !options.asIs()) {
            TimeAxisChecker.requireNoHiddenDates(data, numeric);
        }
        selector = new PriceColumnSelector(data, header, numeric);
    }

    /** Reads the files, and adds one note for all that are read in the same way. */
    public static List<AssetSeries> read(
            List<Path> paths, Quantity quantity, PriceFiles.Options options, List<String> notes) {
        List<AssetSeries> series = new ArrayList<>();
        Map<String, List<String>> filesByReading = new LinkedHashMap<>();
        for (Path path : paths) {
            InputFile file = InputFile.of(path);
            PriceTableReader reader = new PriceTableReader(
                    InputTable.open(file, options.decimal(), options.columns().sheet()), options);
            List<Match> matches = reader.selectColumns(quantity, options);
            filesByReading
                    .computeIfAbsent(reader.describeReading(matches, quantity), _ -> new ArrayList<>())
                    .add(file.getName());
            series.addAll(
                    reader.assetColumn.isPresent()
                            ? reader.readLong(matches, options, notes)
                            : reader.readWide(matches));
        }
        filesByReading.forEach((reading, files) -> notes.add(Messages.listSome(files) + ": " + reading));
        return series;
    }

    private static boolean isNamedAsSplit(PriceHeader header, Column column) {
        for (List<String> row : header.rows()) {
            if (HeaderNames.toKey(row.get(column.getPosition())).contains("split")
                    && !HeaderNames.toKey(row.get(column.getPosition())).contains("adj")) {
                return true;
            }
        }
        return false;
    }

    private boolean isKey(Column column) {
        return times.getSourceColumns().contains(column) || assetColumn.equals(Optional.of(column));
    }

    private List<Match> selectColumns(Quantity quantity, PriceFiles.Options options) {
        if (options.columns().price().isPresent()) {
            return selector.selectRequested(options.columns().price().get());
        }
        List<Match> closes = selector.selectCloses();
        if (!closes.isEmpty()) {
            if (quantity != Quantity.PRICES && !options.asIs()) {
                throw data.getFile()
                        .createError("the column "
                                + Messages.quote(closes.getFirst().fieldName()) + " holds prices, not "
                                + AssetSeries.describe(quantity) + "; give the file as prices, or set 'column'");
            }
            return closes;
        }
        if (assetColumn.isPresent()) {
            return selector.selectSoleColumn();
        }
        List<Match> all = selector.selectAll();
        boolean areListed =
                all.stream().anyMatch(match -> options.assets().stream().anyMatch(match.asset()::equalsIgnoreCase));
        if (quantity == Quantity.PRICES && !areListed) {
            if (times.getSourceColumns().isEmpty()) {
                TimeAxisChecker.requireNoCounter(data, numeric);
            }
            selector.requireSeparateAssets();
        }
        return all;
    }

    private String describeReading(List<Match> matches, Quantity quantity) {
        List<String> parts = new ArrayList<>();
        parts.add(
                times.getSourceColumns().isEmpty()
                        ? "no dates"
                        : "dates in " + Column.describeSome(times.getSourceColumns()));
        assetColumn.ifPresent(column -> parts.add("assets in " + column.describe()));
        Match first = matches.getFirst();
        String source = first.fieldName().isEmpty()
                ? Column.describeSome(matches.stream().map(Match::column).toList())
                : Messages.quoteSome(
                        matches.stream().map(Match::fieldName).distinct().toList());
        parts.add(AssetSeries.describe(quantity) + " in " + source);
        List<Column> ignored = data.getColumns().stream()
                .filter(column -> calendarColumns.contains(column)
                        || (!isKey(column)
                                && data.getRole(column) != ColumnRole.NUMBER
                                && data.getRole(column) != ColumnRole.EMPTY))
                .toList();
        if (first.fieldName().isEmpty() && !ignored.isEmpty()) {
            parts.add("left out " + Column.describeSome(ignored));
        }
        data.getFooterLine().ifPresent(line -> parts.add("left out what follows the table, from line " + line));
        return String.join("; ", parts);
    }

    private List<AssetSeries> readWide(List<Match> matches) {
        Timeline timeline = times.sort(IntStream.range(0, data.countRows()).toArray());
        List<AssetSeries> series = new ArrayList<>();
        for (Match match : matches) {
            Optional<Column> splits =
                    splitColumns.isEmpty() ? Optional.empty() : selector.findSplitColumn(splitColumns, match.asset());
            series.add(new AssetSeries(match.asset(), data, timeline, match.column(), splits));
        }
        return series;
    }

    private List<AssetSeries> readLong(List<Match> matches, PriceFiles.Options options, List<String> notes) {
        if (matches.size() > 1) {
            throw data.getFile()
                    .createError("each row has several prices for its asset; set 'column' to the number of one of "
                            + Column.describeSome(
                                    matches.stream().map(Match::column).toList()));
        }
        Optional<Column> splits = splitColumns.stream().findFirst();
        Map<String, int[]> rowsByAsset = LongTables.groupRows(data, times, assetColumn.orElseThrow(), notes);
        if (options.assets().isEmpty()) {
            LongTables.rejectFieldNames(data, assetColumn.orElseThrow(), rowsByAsset.keySet());
        }
        return rowsByAsset.entrySet().stream()
                .map(group -> new AssetSeries(
                        group.getKey(),
                        data,
                        times.sort(group.getValue()),
                        matches.getFirst().column(),
                        splits))
                .toList();
    }
}
