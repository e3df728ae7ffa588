package io.saddlery.formats.price;

import io.saddlery.api.BadInput;
import io.saddlery.formats.DateOrder;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.Dates;
import io.saddlery.formats.table.Dates.Timestamp;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.NumericDateFormat;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.stream.IntStream;

/** Parses a column of dates, using all its cells to decide the order of day and month and the century. */
final class DateParser {
    /** Two-digit years are placed so that the latest is before this one. */
    private static final int YEAR_LIMIT = 2050;

    private final DataColumns data;
    private final Column column;

    private DateParser(DataColumns data, Column column) {
        this.data = data;
        this.column = column;
    }

    static Timestamp[] parse(DataColumns data, Column column, DateOrder requestedOrder) {
        DateParser parser = new DateParser(data, column);
        Optional<NumericDateFormat> format = NumericDateFormat.detect(column);
        return format.isPresent()
                ? parser.parseNumbers(format.get())
                : parser.parseTexts(requestedOrder == DateOrder.AUTO ? parser.detectOrder() : requestedOrder);
    }

    private Timestamp[] parseNumbers(NumericDateFormat format) {
        Timestamp[] timestamps = new Timestamp[column.size()];
        for (int row = 0; row < timestamps.length; row++) {
            Optional<LocalDateTime> time = format.parse(column.getValue(row));
            if (time.isEmpty()) {
                throw createDateError(row, DateOrder.AUTO);
            }
            timestamps[row] = new Timestamp(time.get(), 0, false);
        }
        return timestamps;
    }

    private Timestamp[] parseTexts(DateOrder order) {
        Timestamp[] timestamps = new Timestamp[column.size()];
        for (int row = 0; row < timestamps.length; row++) {
            Optional<Timestamp> timestamp = Dates.parse(column.getText(row), order);
            if (timestamp.isEmpty()) {
                throw createDateError(row, order);
            }
            timestamps[row] = timestamp.get();
        }
        return timestamps[0].hasShortYear() ? assignCenturies(timestamps) : timestamps;
    }

    private DateOrder detectOrder() {
        int ambiguousRow = -1;
        for (int row = 0; row < column.size(); row++) {
            String text = column.getText(row);
            if (text.indexOf('-') == 4) {
                continue;
            }
            Optional<Timestamp> dayFirst = Dates.parse(text, DateOrder.DAY_FIRST);
            Optional<Timestamp> monthFirst = Dates.parse(text, DateOrder.MONTH_FIRST);
            if (dayFirst.isPresent() != monthFirst.isPresent()) {
                return dayFirst.isPresent() ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
            }
            ambiguousRow = ambiguousRow < 0 && !dayFirst.equals(monthFirst) ? row : ambiguousRow;
        }
        // Where dates are written with points, the day comes first.
        if (ambiguousRow >= 0 && !column.getText(ambiguousRow).matches("\\d+\\..*")) {
            throw data.createError(
                    ambiguousRow,
                    "the date " + Messages.quote(column.getText(ambiguousRow))
                            + " could have the day or the month first; set 'dates' to day-first or month-first");
        }
        return DateOrder.DAY_FIRST;
    }

    /**
     * Puts each two-digit year in the century nearest to the previous row's year. Where a long table starts again with
     * its next asset, a step against the file's direction may be longer than half a century.
     */
    private static Timestamp[] assignCenturies(Timestamp[] timestamps) {
        int[] steps = new int[timestamps.length];
        int direction = 0;
        for (int row = 1; row < steps.length; row++) {
            steps[row] = Math.floorMod(
                            timestamps[row].local().getYear()
                                    - timestamps[row - 1].local().getYear()
                                    + 50,
                            100)
                    - 50;
            direction += Integer.signum(steps[row]);
        }
        int[] years = new int[timestamps.length];
        years[0] = timestamps[0].local().getYear();
        for (int row = 1; row < years.length; row++) {
            boolean restarts = timestamps[row].local().getYear() == years[0] && Math.abs(steps[row]) > 10;
            years[row] = restarts ? years[0] : years[row - 1] + steps[row];
        }
        boolean isSorted = 2L * Math.abs(direction)
                > IntStream.of(steps).filter(step -> step != 0).count();
        int shift =
                100 * Math.floorDiv(YEAR_LIMIT - 1 - IntStream.of(years).max().orElseThrow(), 100);
        for (int row = 0; isSorted && row < years.length; row++) {
            timestamps[row] = new Timestamp(
                    timestamps[row].local().withYear(years[row] + shift), timestamps[row].offsetSeconds(), false);
        }
        return timestamps;
    }

    private BadInput createDateError(int row, DateOrder order) {
        return data.createError(
                row,
                Messages.quote(column.getText(row)) + " in column " + (column.getPosition() + 1) + " is not a date"
                        + (order == DateOrder.MONTH_FIRST ? " with the month first" : "")
                        + "; write it like 2024-01-31, or remove the row");
    }
}
