package io.saddlery.formats.binary;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Streams one sheet of an .xlsx workbook. Formulas give their stored results, and dates are written as in ISO 8601. */
public final class WorkbookReader implements CellReader {
    /** The parts of a number format that are not format codes: literals, colours and locales. */
    private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.|(?i)general");

    private static final Pattern DATE_CODES = Pattern.compile("(?i)[dmyhs]");

    private final ReadableWorkbook workbook;
    private final Iterator<Row> rows;
    private final Map<String, Boolean> dateFormats = new HashMap<>();
    private long rowNumber;

    private WorkbookReader(ReadableWorkbook workbook, String sheet) throws IOException {
        this.workbook = workbook;
        rows = workbook.findSheet(sheet).orElseThrow().openStream().iterator();
    }

    /** Opens a sheet that {@link #listSheets} has named. */
    public static CellReader open(Path file, String sheet) throws IOException {
        ReadableWorkbook workbook = openWorkbook(file);
        try {
            return new WorkbookReader(workbook, sheet);
        } catch (IOException | RuntimeException failure) {
            workbook.close();
            throw failure;
        }
    }

    /** Returns the names of the visible sheets. */
    public static List<String> listSheets(Path file) throws IOException {
        try (ReadableWorkbook workbook = openWorkbook(file)) {
            return workbook.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .map(Sheet::getName)
                    .toList();
        }
    }

    private static ReadableWorkbook openWorkbook(Path file) throws IOException {
        return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
    }

    @Override
    public @Nullable List<String> readRow() {
        if (!rows.hasNext()) {
            return null;
        }
        Row row = rows.next();
        rowNumber = row.getRowNum();
        List<String> cells = new ArrayList<>(row.getCellCount());
        for (Cell cell : row) {
            cells.add(cell == null ? "" : formatCell(cell));
        }
        return cells;
    }

    private String formatCell(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getValue() == null ? Objects.requireNonNullElse(cell.getRawValue(), "") : cell.getText();
        }
        String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        if (dateFormats.computeIfAbsent(format, WorkbookReader::isDateFormat)) {
            LocalDateTime time = cell.asDate();
            return (number.compareTo(BigDecimal.ONE) < 0 ? time.toLocalTime() : time).toString();
        }
        return number.toString();
    }

    private static boolean isDateFormat(String format) {
        return DATE_CODES
                .matcher(FORMAT_LITERALS.matcher(format).replaceAll(""))
                .find();
    }

    @Override
    public long getRowNumber() {
        return rowNumber;
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
