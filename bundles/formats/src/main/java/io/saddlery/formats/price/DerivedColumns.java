package io.saddlery.formats.price;

import io.saddlery.formats.table.Column;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Finds a column that is computed from others, and so is a field of an asset and not an asset. */
final class DerivedColumns {
    /** A table of one asset is narrow, and the search is cubic in the width. */
    private static final int MAX_COLUMNS = 30;

    private static final int MIN_ROWS = 10;
    private static final double MIN_SHARE_COUNT = 1e4;

    /** Allows for rounding to a few decimals. */
    private static final double RELATIVE_TOLERANCE = 2e-4;

    private DerivedColumns() {}

    /** Describes the first moving average or market value among the columns. */
    static Optional<String> describeFirst(List<Column> columns) {
        if (columns.size() > MAX_COLUMNS) {
            return Optional.empty();
        }
        List<Column> shareCounts = columns.stream()
                .filter(column -> column.getValue(0) >= MIN_SHARE_COUNT && column.isIntegral())
                .toList();
        for (Column price : columns) {
            for (Column other : columns) {
                if (isMovingAverage(other, price)) {
                    return Optional.of(other.describe() + " is a moving average of " + price.describe());
                }
                for (Column shares : shareCounts) {
                    if (matchesFrom(0, other, row -> price.getValue(row) * shares.getValue(row))) {
                        return Optional.of(
                                other.describe() + " is " + price.describe() + " times " + shares.describe());
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The missing rows at the start give the window's length. */
    private static boolean isMovingAverage(Column average, Column price) {
        int lagCount = average.countMissing();
        return lagCount > 0
                && matchesFrom(
                        lagCount,
                        average,
                        row -> IntStream.rangeClosed(row - lagCount, row)
                                        .mapToDouble(price::getValue)
                                        .sum()
                                / (lagCount + 1));
    }

    /** Returns whether a column varies, and has the expected values in some rows from {@code firstRow} on. */
    private static boolean matchesFrom(int firstRow, Column column, IntToDoubleFunction expected) {
        int endRow = firstRow + MIN_ROWS;
        return endRow <= column.size()
                && Math.abs(column.getValue(firstRow) / column.getValue(endRow - 1) - 1) > RELATIVE_TOLERANCE
                && IntStream.range(firstRow, endRow)
                        .allMatch(row ->
                                Math.abs(expected.applyAsDouble(row) / column.getValue(row) - 1) < RELATIVE_TOLERANCE);
    }
}
