package io.saddlery.formats.price;

import io.saddlery.formats.DateOrder;
import io.saddlery.formats.PriceFiles;
import io.saddlery.formats.PriceHistory;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.Dates;
import io.saddlery.formats.table.Dates.Timestamp;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.NumericDateFormat;
import io.saddlery.formats.table.Sequences;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The time of each row of a price table: a date with perhaps a time of day, a period number, or the row's position. */
final class RowTimes {
    private static final Map<String, Integer> PERIODS_PER_YEAR = Map.of("year", 1, "month", 12, "week", 52);

    /** With fewer rows, prices could equal a calendar field by chance. */
    private static final int MIN_CALENDAR_ROWS = 20;

    private static final List<TemporalField> CALENDAR_FIELDS = List.of(
            ChronoField.YEAR,
            IsoFields.QUARTER_OF_YEAR,
            ChronoField.MONTH_OF_YEAR,
            IsoFields.WEEK_OF_WEEK_BASED_YEAR,
            ChronoField.DAY_OF_YEAR,
            ChronoField.DAY_OF_MONTH,
            ChronoField.DAY_OF_WEEK,
            ChronoField.HOUR_OF_DAY);

    private final DataColumns data;
    private final List<Column> sourceColumns = new ArrayList<>();
    private Timestamp @Nullable [] timestamps;

    private RowTimes(DataColumns data) {
        this.data = data;
    }

    static RowTimes read(DataColumns data, PriceFiles.Options options) {
        RowTimes times = new RowTimes(data);
        Optional<Column> column = options.columns()
                .date()
                .map(value -> data.require("date-column", value))
                .or(() -> times.findDateColumn(options.dates()))
                .or(() -> data.select(ColumnRole.INDEX).stream()
                        .filter(index -> HeaderNames.namesPeriod(index.getName().orElse("")))
                        .findFirst());
        column.ifPresent(found -> times.parse(found, options.dates()));
        return times;
    }

    private Optional<Column> findDateColumn(DateOrder order) {
        List<Column> candidates = data.select(ColumnRole.DATE);
        candidates = prefer(candidates, column -> 2 * column.countMissing() < column.size());
        // An id or a volume may pass as a numeric date, and a download date is the same in every row.
        candidates = prefer(
                candidates,
                column -> column.countNumbers() == 0
                        || HeaderNames.namesDate(column.getName().orElse("")));
        candidates = prefer(candidates, column -> column.countDistinct() > 1);
        candidates = prefer(
                candidates,
                column -> HeaderNames.toKey(column.getName().orElse("")).equals("date"));
        for (int i = 1; i < candidates.size(); i++) {
            if (!isSameSeries(
                    DateParser.parse(data, candidates.getFirst(), order),
                    DateParser.parse(data, candidates.get(i), order))) {
                throw data.getFile()
                        .createError("several columns hold different dates; set 'date-column' to one of "
                                + Column.describeSome(candidates));
            }
        }
        return candidates.stream().findFirst();
    }

    private static List<Column> prefer(List<Column> columns, Predicate<Column> test) {
        List<Column> preferred =
                columns.size() > 1 ? columns.stream().filter(test).toList() : columns;
        return preferred.isEmpty() ? columns : preferred;
    }

    /** A bar's opening and closing times differ by the same amount in every row, up to the length of a month. */
    private static boolean isSameSeries(Timestamp[] a, Timestamp[] b) {
        LongSummaryStatistics offsets = IntStream.range(0, a.length)
                .mapToLong(
                        row -> Duration.between(a[row].local(), b[row].local()).toSeconds())
                .summaryStatistics();
        return 8 * (offsets.getMax() - offsets.getMin()) <= Math.abs(offsets.getMax());
    }

    private void parse(Column column, DateOrder order) {
        sourceColumns.add(column);
        if (column.isIntegral() && NumericDateFormat.detect(column).isEmpty()) {
            return;
        }
        Timestamp[] parsed = DateParser.parse(data, column, order);
        timestamps = parsed;
        if (NumericDateFormat.detect(column).equals(Optional.of(NumericDateFormat.YEAR))) {
            findNamed("month")
                    .ifPresent(month -> combine(
                            parsed, month, (time, row) -> time.withMonth((int) data.requireNumber(month, row))));
            findNamed("day")
                    .ifPresent(day -> combine(
                            parsed, day, (time, row) -> time.withDayOfMonth((int) data.requireNumber(day, row))));
        }
        for (Column clock : data.select(ColumnRole.TIME).stream().limit(1).toList()) {
            combine(
                    parsed,
                    clock,
                    (time, row) -> time.with(Dates.parseTime(clock.getText(row))
                            .orElseGet(
                                    () -> NumericDateFormat.parseCompactTime((long) data.requireNumber(clock, row)))));
        }
    }

    private Optional<Column> findNamed(String key) {
        return data.getColumns().stream()
                .filter(column -> column.isIntegral()
                        && HeaderNames.toKey(column.getName().orElse("")).equals(key))
                .findFirst();
    }

    /** Completes each date with a part from another column. */
    private void combine(
            Timestamp[] parsed, Column part, BiFunction<LocalDateTime, Integer, LocalDateTime> completion) {
        sourceColumns.add(part);
        for (int row = 0; row < parsed.length; row++) {
            try {
                parsed[row] =
                        new Timestamp(completion.apply(parsed[row].local(), row), parsed[row].offsetSeconds(), false);
            } catch (DateTimeException _) {
                throw data.createError(
                        row,
                        Messages.quote(part.getText(row)) + " in " + part.describe()
                                + " is not a valid part of a date or time; correct it");
            }
        }
    }

    /** Returns the columns that the times come from, or nothing if rows are taken in order. */
    List<Column> getSourceColumns() {
        return sourceColumns;
    }

    /** Returns whether a column repeats a part of the dates, such as the weekday, counted from 0 or 1. A column of ones is cash. */
    boolean isCalendarField(Column column) {
        Timestamp[] parsed = timestamps;
        if (parsed == null || parsed.length < MIN_CALENDAR_ROWS || !column.isIntegral()) {
            return false;
        }
        for (TemporalField field : CALENDAR_FIELDS) {
            double offset = parsed[0].local().get(field) - column.getValue(0);
            if ((offset == 0 || offset == 1)
                    && IntStream.range(0, parsed.length)
                            .allMatch(row -> parsed[row].local().get(field) - column.getValue(row) == offset)) {
                return field == ChronoField.YEAR || column.countDistinct() > 1;
            }
        }
        return false;
    }

    /** Returns a number that is equal for rows with the same time. */
    long getKey(int row) {
        if (timestamps != null) {
            return toMicros(timestamps[row]);
        }
        return sourceColumns.isEmpty()
                ? row + 1
                : (long) sourceColumns.getFirst().getValue(row);
    }

    /** Sorts some rows, which belong to one asset or to all. Times of day count only if they distinguish many rows. */
    Timeline sort(int[] rows) {
        long[] times = new long[rows.length];
        String[] labels = new String[rows.length];
        Timestamp[] parsed = timestamps;
        boolean isIntraday = parsed != null && isIntraday(parsed, rows);
        for (int i = 0; i < rows.length; i++) {
            if (parsed == null) {
                times[i] = sourceColumns.isEmpty() ? i + 1 : getKey(rows[i]);
                labels[i] = Long.toString(times[i]);
            } else {
                LocalDateTime local = parsed[rows[i]].local();
                times[i] = isIntraday ? getKey(rows[i]) : local.toLocalDate().toEpochDay() * Timeline.MICROS_PER_DAY;
                labels[i] = (isIntraday ? local : local.toLocalDate()).toString();
            }
        }
        String period = sourceColumns.isEmpty()
                ? ""
                : HeaderNames.toKey(sourceColumns.getFirst().getName().orElse(""));
        double unitsPerYear = parsed != null
                ? Timeline.MICROS_PER_YEAR
                : PERIODS_PER_YEAR.getOrDefault(period, PriceHistory.TRADING_DAYS);
        return Timeline.sort(rows, times, labels, unitsPerYear);
    }

    private static boolean isIntraday(Timestamp[] parsed, int[] rows) {
        double[] instants = new double[rows.length];
        double[] days = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            instants[i] = (double) toMicros(parsed[rows[i]]);
            days[i] = (double) parsed[rows[i]].local().toLocalDate().toEpochDay();
        }
        return 4 * Sequences.sortDistinct(days).length < 3 * Sequences.sortDistinct(instants).length;
    }

    private static long toMicros(Timestamp timestamp) {
        long seconds = timestamp.local().toEpochSecond(ZoneOffset.UTC) - timestamp.offsetSeconds();
        return seconds * 1_000_000 + timestamp.local().get(ChronoField.MICRO_OF_SECOND);
    }
}
