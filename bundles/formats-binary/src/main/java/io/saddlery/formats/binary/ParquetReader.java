package io.saddlery.formats.binary;

import dev.hardwood.InputFile;
import dev.hardwood.metadata.FileMetaData;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.schema.ColumnSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Streams a flat Parquet table: the column names, then the rows. A pandas index comes first, as it does in CSV. */
public final class ParquetReader implements CellReader {
    private static final Pattern PANDAS_INDEX = Pattern.compile("\"index_columns\":\\s*\\[(\\s*\"[^]]*)]");
    private static final Pattern PANDAS_ZONE = Pattern.compile("\"timezone\":\\s*\"([^\"]+)\"");

    /** Hardwood announces its codecs on standard error. The logger is held, or its level would be collected with it. */
    private static final Logger LIBRARY_LOGGER = Logger.getLogger("dev.hardwood");

    static {
        LIBRARY_LOGGER.setLevel(Level.OFF);
    }

    private final ParquetFileReader file;
    private final List<String> names;
    private final int[] columnOrder;
    private final ZoneId zone;
    private @Nullable RowReader rows;
    private long rowNumber;

    /**
     * What the footer declares.
     *
     * @param uncompressedBytes the size of the encoded data without compression
     * @param hasIndex whether pandas stored an index that is not the plain row number
     */
    public record Summary(long rowCount, long uncompressedBytes, boolean hasIndex) {}

    private ParquetReader(ParquetFileReader file) throws IOException {
        this.file = file;
        if (!file.getFileSchema().isFlatSchema()) {
            throw new IOException("it has nested columns, and only flat tables are read");
        }
        names = file.getFileSchema().getColumns().stream()
                .map(ColumnSchema::name)
                .toList();
        String index = findPandasField(file, PANDAS_INDEX).orElse("");
        columnOrder = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparing(column -> !index.contains('"' + names.get(column) + '"')))
                .mapToInt(Integer::intValue)
                .toArray();
        // Timestamps are stored in UTC, where a Tokyo trading day would have the previous day's date.
        zone = ZoneId.of(findPandasField(file, PANDAS_ZONE).orElse("UTC"));
    }

    public static CellReader open(Path path) throws IOException {
        ParquetFileReader file = ParquetFileReader.open(InputFile.of(path));
        try {
            return new ParquetReader(file);
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    public static Summary readSummary(Path path) throws IOException {
        try (ParquetFileReader file = ParquetFileReader.open(InputFile.of(path))) {
            FileMetaData metadata = file.getFileMetaData();
            return new Summary(
                    metadata.numRows(),
                    metadata.rowGroups().stream()
                            .mapToLong(RowGroup::totalByteSize)
                            .sum(),
                    findPandasField(file, PANDAS_INDEX).isPresent());
        }
    }

    private static Optional<String> findPandasField(ParquetFileReader file, Pattern field) {
        return field.matcher(file.getFileMetaData().keyValueMetadata().getOrDefault("pandas", ""))
                .results()
                .map(match -> match.group(1))
                .findFirst();
    }

    @Override
    public @Nullable List<String> readRow() {
        if (rowNumber++ == 0) {
            return Arrays.stream(columnOrder).mapToObj(names::get).toList();
        }
        if (rows == null) {
            rows = file.rowReader();
        }
        if (!rows.hasNext()) {
            return null;
        }
        rows.next();
        List<String> cells = new ArrayList<>(columnOrder.length);
        for (int column : columnOrder) {
            cells.add(rows.isNull(column) ? "" : formatCell(rows.getValue(column)));
        }
        return List.copyOf(cells);
    }

    private String formatCell(Object value) {
        return switch (value) {
            case Instant time -> time.atZone(zone).toOffsetDateTime().toString();
            case byte[] bytes -> new String(bytes, StandardCharsets.UTF_8);
            default -> value.toString();
        };
    }

    @Override
    public long getRowNumber() {
        return rowNumber;
    }

    @Override
    public void close() throws IOException {
        if (rows != null) {
            rows.close();
        }
        file.close();
    }
}
