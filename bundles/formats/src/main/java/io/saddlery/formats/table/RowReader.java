package io.saddlery.formats.table;

import org.jspecify.annotations.Nullable;

/** The rows of a table, one at a time, without empty rows and comments. */
public interface RowReader extends AutoCloseable {
    /** Returns the next row, which is valid until the next call, or null at the end. */
    @Nullable
    Row next();

    @Override
    void close();

    default RowReader skipRows(int count) {
        for (int i = 0; i < count; i++) {
            next();
        }
        return this;
    }
}
