package io.saddlery.formats.binary;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a binary table, with each cell as the text that a CSV file would hold. */
public interface CellReader extends Closeable {
    /** Returns the next row's cells, or null after the last row. */
    @Nullable
    List<String> readRow() throws IOException;

    /** Returns the number, from 1, of the row that was read last. */
    long getRowNumber();
}
