package io.saddlery.formats.matrix;

import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.Sequences;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a table keeps its header, its row labels and its payoffs.
 *
 * @param firstRow the index in the table's head of the first row of payoffs
 * @param names a header cell for each column, or nothing if there is no header
 */
record MatrixLayout(InputTable table, int firstRow, List<String> names) {
    static MatrixLayout detect(InputTable table, Optional<Boolean> hasHeader) {
        int firstRow = HeaderDetector.findFirstDataRow(table, hasHeader);
        boolean hasNames = firstRow > 0 && hasHeader.orElse(true);
        return new MatrixLayout(table, firstRow, hasNames ? findNames(table, firstRow) : List.of());
    }

    private static List<String> findNames(InputTable table, int firstRow) {
        Row top = table.getHead().get(firstRow);
        Row above = table.getHead().get(firstRow - 1);
        if (above.size() == top.size()) {
            return table.findHeader(firstRow, top.size()).orElse(above).getTexts(0, top.size());
        }
        // R, and people who align columns with spaces, leave out the corner.
        double[] firstColumn = table.getHead().stream()
                .skip(firstRow)
                .mapToDouble(row -> row.parseFormatted(0))
                .toArray();
        boolean isNumbered = above.size() > 1 && firstColumn.length > 1 && Sequences.isCounting(firstColumn);
        if (above.size() == top.size() - 1 && (top.isText(0) || isNumbered)) {
            return Stream.concat(Stream.of(""), above.getTexts(0, above.size()).stream())
                    .toList();
        }
        if (above.size() > top.size() && top.size() > 1 && !table.isSeparatedBy(' ')) {
            top.requireSize(above.size(), above);
        }
        return List.of();
    }

    /** Returns whether a header repeats the first column, as in a table of a symmetric game. */
    static boolean namesRows(Row header, List<Row> body) {
        boolean isSame = body.size() < header.size();
        for (int i = 0; isSame && i < body.size(); i++) {
            isSame = header.getText(i + 1).equals(body.get(i).getText(0));
        }
        return isSame;
    }

    Row getTopRow() {
        return table.getHead().get(firstRow);
    }

    List<Row> getBody() {
        return table.getHead().subList(firstRow, table.getHead().size());
    }

    /** Returns a column's cells in the table's head. */
    Column sampleColumn(int position) {
        Column column = new Column(position, names.isEmpty() ? Optional.empty() : Optional.of(names.get(position)));
        for (Row row : getBody()) {
            column.add(row);
        }
        return column;
    }
}
