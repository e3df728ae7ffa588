package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;

/** A table's storage format: delimited text, a printed array, a sheet or a Parquet file. */
interface RowSource {
    /** Starts at the first row. */
    RowReader open(DecimalMark mark);

    /** Returns a cheap upper bound on the number of rows that have so many cells. */
    double boundRowCount(int cellCount);

    /** Counts the rows: exactly up to the limit, and as an estimate beyond it. */
    long countRows(long limit);

    /** Returns whether the format stores column names, which then are the first row. */
    default boolean declaresHeader() {
        return false;
    }

    /** Returns whether the format marks the first column as row labels. */
    default boolean declaresLabels() {
        return false;
    }
}
