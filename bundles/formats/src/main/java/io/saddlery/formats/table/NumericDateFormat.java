package io.saddlery.formats.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** The ways to write a date as a number. Their ranges do not overlap, except that the compact forms come first. */
public enum NumericDateFormat {
    YEAR(1800, 2200),
    /** Days since 1899-12-30, as spreadsheets count them. */
    SERIAL(1e4, 1e5),
    COMPACT_MONTH(1800e2, 2200e2),
    COMPACT_DAY(1800e4, 2200e4),
    COMPACT_MINUTE(1980e8, 2200e8),
    COMPACT_SECOND(1980e10, 2200e10),
    /** Unix time in seconds, milliseconds, microseconds or nanoseconds. */
    EPOCH(1e8, 1e19);

    private static final LocalDateTime SERIAL_ORIGIN = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final LocalDateTime EPOCH_ORIGIN = LocalDateTime.of(1970, 1, 1, 0, 0);

    private final double minimum;
    private final double limit;

    NumericDateFormat(double minimum, double limit) {
        this.minimum = minimum;
        this.limit = limit;
    }

    /** Returns the format of a column's first, middle and last numbers, if they have a common one. */
    public static Optional<NumericDateFormat> detect(Column column) {
        for (NumericDateFormat format : values()) {
            int matchCount = 0;
            for (int part = 0; part < 3; part++) {
                matchCount += format.parse(column.getValue(part * (column.size() - 1) / 2))
                                .isPresent()
                        ? 1
                        : 0;
            }
            if (matchCount >= 2) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    boolean matchesAll(Column column) {
        for (int row = 0; row < column.size(); row++) {
            if (parse(column.getValue(row)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    public Optional<LocalDateTime> parse(double number) {
        boolean mayHaveFraction = this == SERIAL || this == EPOCH;
        if (!(number >= minimum && number < limit) || (!mayHaveFraction && number != Math.rint(number))) {
            return Optional.empty();
        }
        long digits = (long) number;
        try {
            return Optional.of(
                    switch (this) {
                        case YEAR -> parseCompact((digits * 10_000 + 101) * 1_000_000);
                        case SERIAL -> SERIAL_ORIGIN.plusSeconds(Math.round(number * 86_400));
                        case COMPACT_MONTH -> parseCompact((digits * 100 + 1) * 1_000_000);
                        case COMPACT_DAY -> parseCompact(digits * 1_000_000);
                        case COMPACT_MINUTE -> parseCompact(digits * 100);
                        case COMPACT_SECOND -> parseCompact(digits);
                        case EPOCH -> parseEpoch(number);
                    });
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    /** Parses yyyyMMddHHmmss. */
    private static LocalDateTime parseCompact(long digits) {
        int date = (int) (digits / 1_000_000);
        return LocalDate.of(date / 10_000, date / 100 % 100, date % 100).atTime(parseCompactTime(digits % 1_000_000));
    }

    /** Parses HHmmss. */
    public static LocalTime parseCompactTime(long digits) {
        return LocalTime.of((int) (digits / 10_000), (int) (digits / 100 % 100), (int) (digits % 100));
    }

    /** The unit is the one that gives a date from 1973 on. */
    private static LocalDateTime parseEpoch(double number) {
        double microsPerUnit = number < 1e11 ? 1e6 : number < 1e14 ? 1e3 : number < 1e17 ? 1 : 1e-3;
        return EPOCH_ORIGIN.plus(Math.round(number * microsPerUnit), ChronoUnit.MICROS);
    }
}
