package io.saddlery.formats.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Assigns each column of a table its {@link ColumnRole}. Prices, matrices and labelled examples all use it. The
 * majority of a column's cells decides, so that a mistyped cell is reported and does not change the role.
 */
public final class ColumnClassifier {
    /** How many cells are tested for the spelling of a date or a time. */
    private static final int SAMPLED_CELLS = 9;

    /** Fewer numbers than this can count from 1, or be sorted, by chance. */
    private static final int MIN_CONVINCING_ROWS = 6;

    private ColumnClassifier() {}

    /** Returns the roles in the order of the columns. */
    public static List<ColumnRole> classify(List<Column> columns) {
        List<ColumnRole> roles = new ArrayList<>();
        boolean isLeading = true;
        for (Column column : columns) {
            ColumnRole role = classify(column, isLeading);
            boolean followsDate = !roles.isEmpty() && roles.getLast() == ColumnRole.DATE;
            roles.add(followsDate && isNumericTime(column) ? ColumnRole.TIME : role);
            isLeading &= role != ColumnRole.NUMBER && role != ColumnRole.DATE;
        }
        return roles;
    }

    /** Returns the columns that have a role. */
    public static List<Column> select(List<Column> columns, List<ColumnRole> roles, ColumnRole role) {
        List<Column> selected = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (roles.get(i) == role) {
                selected.add(columns.get(i));
            }
        }
        return selected;
    }

    /** A leading column has no numbers or dates to its left, which is where tables keep their keys. */
    private static ColumnRole classify(Column column, boolean isLeading) {
        int filledCount = column.size() - column.countMissing();
        if (filledCount == 0) {
            return ColumnRole.EMPTY;
        }
        boolean hasFewNumbers = 2 * column.countNumbers() < filledCount;
        if ((hasFewNumbers || isLeading) && isMostly(column, Dates::isSpelledDate)) {
            return ColumnRole.DATE;
        }
        if (hasFewNumbers && isMostly(column, text -> !Numbers.isNumberLike(text))) {
            return isMostly(column, text -> Dates.parseTime(text).isPresent()) ? ColumnRole.TIME : ColumnRole.LABEL;
        }
        if (isNumericDate(column, isLeading)) {
            return ColumnRole.DATE;
        }
        return isIndex(column, isLeading) ? ColumnRole.INDEX : ColumnRole.NUMBER;
    }

    private static boolean isMostly(Column column, Predicate<String> test) {
        int balance = 0;
        int testedCount = 0;
        for (int row = 0; row < column.size() && testedCount < SAMPLED_CELLS; row++) {
            if (!column.isMissing(row)) {
                testedCount++;
                balance += test.test(column.getText(row)) ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    private static boolean isNumericDate(Column column, boolean isLeading) {
        Optional<NumericDateFormat> format = NumericDateFormat.detect(column);
        if (format.isEmpty()) {
            return false;
        }
        String name = column.getName().orElse("");
        if (HeaderNames.namesDate(name) || (HeaderNames.namesPeriod(name) && (isLeading || column.isIntegral()))) {
            return true;
        }
        if (!format.get().matchesAll(column)) {
            return false;
        }
        double[] values = column.copyValues();
        boolean isLong = column.size() >= MIN_CONVINCING_ROWS;
        boolean isSorted = Sequences.isSortedInRuns(values);
        double step = Sequences.computeMedianStep(values);
        // Prices and volumes have these magnitudes too, so a more common format needs more evidence.
        return switch (format.get()) {
            case COMPACT_DAY, COMPACT_MINUTE, COMPACT_SECOND -> isSorted || (isLong && step > 0);
            case COMPACT_MONTH -> isSorted && (isLeading || isLong);
            case EPOCH -> isSorted && (isLeading || step % 60 == 0);
            case YEAR -> isSorted && isLeading && step == 1;
            case SERIAL -> isSorted && isLeading && (step == 1 || step == 7 || (isLong && step >= 28 && step <= 31));
        };
    }

    private static boolean isIndex(Column column, boolean isLeading) {
        Optional<String> name = column.getName();
        if (name.isPresent() && HeaderNames.namesIndex(name.get())) {
            return isLeading || !name.get().isEmpty() || Sequences.isCounting(column.copyValues());
        }
        if (!isLeading || !column.isIntegral()) {
            return false;
        }
        return name.filter(HeaderNames::namesPeriod).isPresent()
                || (column.size() >= MIN_CONVINCING_ROWS && Sequences.isCounting(column.copyValues()));
    }

    /** Stooq and Finam write 09:30:00 as 93000. */
    private static boolean isNumericTime(Column column) {
        return HeaderNames.toKey(column.getName().orElse("")).equals("time")
                && column.isIntegral()
                && column.getValue(0) < 24_00_00;
    }
}
