package io.saddlery.formats.table;

import io.saddlery.api.BadInput;
import io.saddlery.formats.DecimalMark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** All data rows of a table, by column, with each column's role and each row's line number. */
public final class DataColumns {
    private final InputFile file;
    private final List<Column> columns = new ArrayList<>();
    private final List<ColumnRole> roles;
    private long[] lines = new long[16];
    private int rowCount;
    private OptionalLong footerLine = OptionalLong.empty();

    /**
     * Reads a table from its first data row.
     *
     * @param reference a row of the table's full width
     * @param names the header, or nothing if there is none
     * @param extraRowBytes the heap that the caller will need for each row
     * @param allowsFooter whether notes, or another version of the table, may follow the data
     */
    public DataColumns(
            InputTable table,
            int firstRow,
            Row reference,
            List<String> names,
            double extraRowBytes,
            boolean allowsFooter) {
        file = table.getFile();
        int width = Math.max(reference.size(), names.size());
        table.requireMemory(width, (double) Column.CELL_BYTES * width + extraRowBytes);
        for (int i = 0; i < width; i++) {
            columns.add(new Column(i, names.isEmpty() ? Optional.empty() : Optional.of(names.get(i))));
        }
        try (RowReader rows = table.openRows(firstRow)) {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                if (allowsFooter && rowCount > 0 && isCaption(row, width)) {
                    skipFooter(row.copy(DecimalMark.AUTO), rows, reference);
                    break;
                }
                row.requireWidth(width, reference);
                addRow(row);
            }
        }
        roles = ColumnClassifier.classify(columns);
    }

    private static boolean isCaption(Row row, int width) {
        return width > 1
                && row.size() == 1
                && row.isText(0)
                && Character.isLetter(
                        row.getText(0).replaceFirst("^\\W+", "").concat(" ").charAt(0))
                && !Dates.isSpelledDate(row.getText(0));
    }

    /** After a caption there may be text, or a table that starts again. Rows that continue this table would be lost. */
    private void skipFooter(Row caption, RowReader rows, Row reference) {
        Row row = rows.next();
        while (row != null && !(row.size() > 1 && row.isMostlyNumbers())) {
            row = rows.next();
        }
        String firstKey = columns.getFirst().getText(0);
        if (row != null
                && !row.getText(0).equals(firstKey)
                && !(row.getText(0).length() == 4 && firstKey.length() == 6)) {
            throw caption.createError("the table that starts at line " + reference.line() + " is interrupted by "
                    + Messages.quote(caption.getText(0)) + "; remove the rows between its parts");
        }
        footerLine = OptionalLong.of(caption.line());
    }

    /** Returns the line from which the file was not read. */
    public OptionalLong getFooterLine() {
        return footerLine;
    }

    private void addRow(Row row) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).add(row);
        }
        lines = rowCount == lines.length ? Arrays.copyOf(lines, 2 * rowCount) : lines;
        lines[rowCount++] = row.line();
    }

    public InputFile getFile() {
        return file;
    }

    public int countRows() {
        return rowCount;
    }

    public List<Column> getColumns() {
        return columns;
    }

    public ColumnRole getRole(Column column) {
        return roles.get(column.getPosition());
    }

    public List<Column> select(ColumnRole role) {
        return ColumnClassifier.select(columns, roles, role);
    }

    /** Returns the column that an option gives by name or by number from 1. */
    public Column require(String option, String value) {
        return columns.get(Choices.require(
                file,
                option,
                value,
                columns.stream().map(column -> column.getName().orElse("")).toList()));
    }

    public long getLine(int row) {
        return lines[row];
    }

    public double requireNumber(Column column, int row) {
        if (Double.isNaN(column.getValue(row))) {
            throw createError(row, Row.describeNonNumber(column.getText(row), column.getPosition()));
        }
        return column.getValue(row);
    }

    public BadInput createError(int row, String problem) {
        return file.createError(lines[row], problem);
    }
}
