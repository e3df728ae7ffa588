package io.saddlery.formats.price;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.HeaderNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the columns that a header names as one field, such as the close, and the asset of each. */
final class FieldNames {
    /** In order of preference. */
    static final List<String> CLOSES =
            List.of("adjclose", "adjustedclose", "adjusted", "close", "closelast", "last", "price");

    static final List<String> OTHER_FIELDS = List.of("open", "high", "low", "volume", "vol");

    private final PriceHeader header;
    private final List<Column> columns;
    private final String defaultAsset;

    /** A column with one field of one asset. */
    record Match(String asset, Column column, String fieldName) {}

    FieldNames(PriceHeader header, List<Column> columns, String defaultAsset) {
        this.header = header;
        this.columns = columns;
        this.defaultAsset = defaultAsset;
    }

    /** Alpha Vantage numbers its fields, as in "4. close". */
    static String toFieldKey(String name) {
        boolean isNumbered = name.length() > 3 && Character.isDigit(name.charAt(0)) && name.startsWith(". ", 1);
        return HeaderNames.toKey(isNumbered ? name.substring(3) : name);
    }

    /** Finds cells that are exactly the field, with the assets from another header row if one holds tickers. */
    List<Match> findExact(Predicate<String> isField) {
        for (List<String> row : header.rows()) {
            List<Column> found = new ArrayList<>();
            for (Column column : columns) {
                if (isField.test(toFieldKey(row.get(column.getPosition())))) {
                    found.add(column);
                }
            }
            if (!found.isEmpty()) {
                Optional<List<String>> tickers = header.rows().stream()
                        .filter(other -> !other.equals(row) && holdsTickers(other, row))
                        .findFirst();
                return found.stream()
                        .map(column -> new Match(
                                tickers.map(names -> names.get(column.getPosition()))
                                        .orElse(defaultAsset),
                                column,
                                row.get(column.getPosition())))
                        .toList();
            }
        }
        return List.of();
    }

    /** Fields repeat under several tickers; a single ticker's row is marked by its corner. */
    private boolean holdsTickers(List<String> row, List<String> fields) {
        long fieldCount = columns.stream()
                .map(column -> fields.get(column.getPosition()))
                .distinct()
                .count();
        return columns.stream()
                        .noneMatch(column -> row.get(column.getPosition()).isEmpty())
                && (fieldCount < columns.size() || HeaderNames.namesAsset(row.getFirst()));
    }

    /** Finds names that join the field to a ticker, such as AAPL.Close, Close_AAPL or ('Close', 'AAPL'). */
    List<Match> findJoined(String field) {
        List<Match> matches = new ArrayList<>();
        for (Column column : columns) {
            String name = column.getName().orElse("");
            String key = HeaderNames.toKey(name);
            if (key.length() > field.length() && (key.startsWith(field) || key.endsWith(field))) {
                String letters = String.join("[ ._]?", field.split(""));
                String separator = "[ ._,:|/'\"()-]";
                Matcher joined = Pattern.compile(("(?i)S*(?:" + letters + "S+(.+?)|(.+?)S+" + letters + ")S*")
                                .replace("S*", separator + "*")
                                .replace("S+", separator + "+"))
                        .matcher(name);
                if (joined.matches()) {
                    matches.add(new Match(
                            Objects.requireNonNullElseGet(joined.group(1), () -> joined.group(2)), column, name));
                }
            }
        }
        return matches;
    }
}
