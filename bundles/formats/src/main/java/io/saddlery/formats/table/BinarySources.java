package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.binary.CellReader;
import io.saddlery.formats.binary.ParquetReader;
import io.saddlery.formats.binary.WorkbookReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The rows of Excel workbooks and Parquet files. Only such a file loads this class and its libraries. */
final class BinarySources {
    static final String WORKBOOK_ENTRY = "xl/workbook.xml";

    private static final String SHARED_STRINGS_ENTRY = "xl/sharedStrings.xml";
    private static final int MAX_SHEET_ROWS = 1 << 20;

    /** A sheet holds a table if one of its first rows is numeric. */
    private static final int SCANNED_ROWS = 200;

    private BinarySources() {}

    static RowSource openParquet(InputFile file) {
        if (!file.isPlain()) {
            throw file.createError("a Parquet file cannot be read inside an archive; decompress it");
        }
        ParquetReader.Summary summary = decode(file, () -> ParquetReader.readSummary(file.getPath()));
        file.requireSizeLimit(summary.uncompressedBytes());
        return new ParquetSource(file, summary);
    }

    static RowSource openWorkbook(InputFile file, Optional<String> sheet) {
        if (file.listEntries().contains(SHARED_STRINGS_ENTRY)) {
            file.requireMemory(
                    "the workbook's text",
                    2.0 * (double) file.openEntry(SHARED_STRINGS_ENTRY).getSize());
        }
        List<String> names = decode(file, () -> WorkbookReader.listSheets(file.getPath()));
        if (sheet.isPresent()) {
            return new SheetSource(file, Choices.select(file, "sheet", sheet.get(), names));
        }
        List<String> tables = names.stream()
                .filter(name -> new SheetSource(file, name).holdsTable())
                .toList();
        if (tables.size() > 1) {
            throw file.createError("several sheets hold tables; set 'sheet' to one of " + Messages.quoteSome(tables));
        }
        if (names.isEmpty()) {
            throw file.createError("the workbook has no visible sheet");
        }
        return new SheetSource(file, (tables.isEmpty() ? names : tables).getFirst());
    }

    /** The libraries report damage with exceptions of many types, and a missing codec with a linkage error. */
    private static <T extends @Nullable Object> T decode(InputFile file, Callable<T> action) {
        try {
            return action.call();
        } catch (Exception failure) {
            throw file.createReadError(failure);
        } catch (LinkageError failure) {
            throw file.createReadError(new IOException("its codec is not available: " + failure.getMessage(), failure));
        }
    }

    private record ParquetSource(InputFile file, ParquetReader.Summary summary) implements RowSource {
        @Override
        public RowReader open(DecimalMark mark) {
            return new CellRowReader(file, decode(file, () -> ParquetReader.open(file.getPath())));
        }

        @Override
        public double boundRowCount(int cellCount) {
            return (double) summary.rowCount();
        }

        @Override
        public long countRows(long limit) {
            return summary.rowCount();
        }

        @Override
        public boolean declaresHeader() {
            return true;
        }

        @Override
        public boolean declaresLabels() {
            return summary.hasIndex();
        }
    }

    private record SheetSource(InputFile file, String sheet) implements RowSource {
        @Override
        public RowReader open(DecimalMark mark) {
            return new CellRowReader(file, decode(file, () -> WorkbookReader.open(file.getPath(), sheet)));
        }

        @Override
        public double boundRowCount(int cellCount) {
            return MAX_SHEET_ROWS;
        }

        @Override
        public long countRows(long limit) {
            long rowCount = 0;
            try (RowReader rows = open(DecimalMark.AUTO)) {
                while (rowCount <= limit && rows.next() != null) {
                    rowCount++;
                }
            }
            return rowCount;
        }

        boolean holdsTable() {
            int numericCount = 0;
            try (RowReader rows = open(DecimalMark.AUTO)) {
                Row row = rows.next();
                for (int i = 0; row != null && i < SCANNED_ROWS && numericCount < 2; i++) {
                    numericCount += row.hasNumber() ? 1 : 0;
                    row = rows.next();
                }
            }
            return numericCount == 2;
        }
    }

    /** These formats store no empty cells after a row's last value, so every row counts as wide enough. */
    private static final class CellRowReader implements RowReader {
        private final InputFile file;
        private final CellReader reader;
        private final Row row;

        CellRowReader(InputFile file, CellReader reader) {
            this.file = file;
            this.reader = reader;
            row = new Row(file, DecimalMark.AUTO);
        }

        @Override
        public @Nullable Row next() {
            do {
                List<String> cells = BinarySources.<@Nullable List<String>>decode(file, reader::readRow);
                if (cells == null) {
                    return null;
                }
                row.reset(reader.getRowNumber());
                cells.forEach(row::addCell);
                row.dropTrailingEmptyCells();
                row.allowAnyWidth();
            } while (row.size() == 0);
            return row;
        }

        @Override
        public void close() {
            try {
                reader.close();
            } catch (IOException failure) {
                throw file.createReadError(failure);
            }
        }
    }
}
