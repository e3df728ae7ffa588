package io.saddlery.formats.price;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.Dates;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import io.saddlery.formats.table.NumericDateFormat;
import io.saddlery.formats.table.Sequences;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rejects a table that has no recognised dates but shows times in another form, which would be bought or ignored. */
final class TimeAxisChecker {
    /** With fewer rows, prices can be monotone by chance. */
    private static final int MIN_MONOTONE_ROWS = 20;

    private static final int MIN_DATES_IN_ROW = 3;

    /** A year with another number, or a year with a word. */
    private static final Pattern DATE_LIKE =
            Pattern.compile("(?s).*(?<!\\d)(19|20)\\d\\d(?!\\d).*|\\d\\d?\\D{1,12}\\d\\d?(\\D\\d\\d)?");

    private TimeAxisChecker() {}

    /** Checks for dates along a row, and for dates in an unknown spelling. */
    static void requireNoHiddenDates(DataColumns data, List<Column> numeric) {
        boolean hasDateHeader = 2
                        * numeric.stream()
                                .filter(column ->
                                        Dates.isSpelledDate(column.getName().orElse("")))
                                .count()
                > numeric.size();
        List<Column> labels = data.select(ColumnRole.LABEL);
        if ((hasDateHeader && numeric.size() > 1) || (!labels.isEmpty() && hasNumericDateRow(numeric))) {
            throw data.getFile()
                    .createError("the dates are in the first row; transpose the table, so that each row is a date");
        }
        for (Column column : labels) {
            if (column.countDistinct() > 1
                    && isDateLike(column.getText(0))
                    && isDateLike(column.getText(column.size() - 1))) {
                throw data.createError(
                        0,
                        Messages.quote(column.getText(0)) + " in " + column.describe()
                                + " may be a date; write it like 2024-01-31, or set 'as-is' to true to take the rows as oldest first");
            }
        }
    }

    private static boolean isDateLike(String text) {
        return text.length() < 60 && DATE_LIKE.matcher(text).matches();
    }

    private static boolean hasNumericDateRow(List<Column> numeric) {
        double[] values = numeric.stream()
                .mapToDouble(column -> column.getName().map(Numbers::parsePlain).orElseGet(() -> column.getValue(0)))
                .toArray();
        return values.length >= MIN_DATES_IN_ROW
                && Sequences.isStrictlyMonotone(values)
                && Stream.of(NumericDateFormat.YEAR, NumericDateFormat.COMPACT_MONTH, NumericDateFormat.COMPACT_DAY)
                        .anyMatch(format -> Arrays.stream(values)
                                .allMatch(value -> format.parse(value).isPresent()));
    }

    /** Rejects a first column that moves one way in whole steps, as day numbers do, or that holds fractional years. */
    static void requireNoCounter(DataColumns data, List<Column> numeric) {
        Column first = numeric.getFirst();
        double[] values = first.copyValues();
        if (numeric.size() < 2 || values.length < MIN_MONOTONE_ROWS || !Sequences.isStrictlyMonotone(values)) {
            return;
        }
        if (Arrays.stream(values).allMatch(value -> (value - values[0]) % 1 == 0)
                || Arrays.stream(values)
                        .allMatch(value ->
                                NumericDateFormat.YEAR.parse(Math.floor(value)).isPresent())) {
            throw data.getFile()
                    .createError(first.describe() + " is sorted, and may hold times or prices; "
                            + (first.isIntegral() ? "set 'date-column' to it" : "write its times like 2024-01-31")
                            + ", or list the assets' columns in 'assets'");
        }
    }
}
