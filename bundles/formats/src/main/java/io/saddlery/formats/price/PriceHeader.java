package io.saddlery.formats.price;

import io.saddlery.formats.table.Dates;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.Sequences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a price table's data starts, and the header rows above it.
 *
 * @param rows the header rows with a cell for each column, nearest to the data first
 * @param reference a row of the table's full width
 */
record PriceHeader(int firstDataRow, List<List<String>> rows, Row reference) {
    static PriceHeader detect(InputTable table) {
        Row typical = table.findTypicalRow();
        int dateCell = findSpelledDate(typical);
        int first = dateCell < 0 || table.declaresHeader()
                ? findFirstUndatedRow(table)
                : findFirstDatedRow(table, dateCell);
        Row top = table.getHead().get(first);
        Row reference = typical.size() > top.size() ? typical : top;
        List<List<String>> rows = new ArrayList<>();
        for (int i = first - 1; i >= 0; i--) {
            Row row = table.getHead().get(i);
            if (rows.isEmpty() ? row.size() >= reference.size() : row.size() == reference.size()) {
                reference = row;
                rows.add(row.getTexts(0, row.size()));
            } else if (rows.isEmpty()
                    && row.size() > 1
                    && row.size() + 1 == reference.size()
                    && row.sizeWithEmptyCells() == reference.size()) {
                // The last column has no name.
                rows.add(row.getTexts(0, reference.size()));
            } else if (!rows.isEmpty() && row.size() > 2 && row.size() < reference.size() && row.isEmpty(2)) {
                rows.add(row.getTexts(0, reference.size()));
            }
        }
        if (rows.isEmpty() && first > 0) {
            rows.addAll(completeShortHeader(table, first, dateCell, reference));
        }
        rows.stream().skip(1).forEach(PriceHeader::fillMergedCells);
        return new PriceHeader(first, rows, reference);
    }

    /** Returns the nearest header row whose names are distinct, which a row of units is not; nothing without a header. */
    List<String> getNames() {
        for (List<String> row : rows) {
            if (new HashSet<>(row).size() == row.size()) {
                return row;
            }
        }
        return rows.isEmpty() ? List.of() : rows.getFirst();
    }

    /** A spreadsheet writes a name that spans several columns only over the first. */
    private static void fillMergedCells(List<String> row) {
        for (int cell = 2; cell < row.size(); cell++) {
            row.set(cell, row.get(cell).isEmpty() ? row.get(cell - 1) : row.get(cell));
        }
    }

    private static int findSpelledDate(Row row) {
        for (int cell = 0; cell < row.size(); cell++) {
            if (Double.isNaN(row.parseFormatted(cell)) && Dates.isSpelledDate(row.getText(cell))) {
                return cell;
            }
        }
        return row.getText(0).contains("/") && Dates.isSpelledDate(row.getText(0)) ? 0 : -1;
    }

    /** A header may consist of numbers: pandas' 0, 1, 2, or numeric tickers after the name of the dates. */
    private static int findFirstUndatedRow(InputTable table) {
        int first = table.findFirstNumericRow();
        Row row = table.getHead().get(first);
        double[] cells = IntStream.range(row.isEmpty(0) ? 1 : 0, row.size())
                .mapToDouble(row::parsePlain)
                .toArray();
        boolean isNumbered = Sequences.isCounting(cells)
                && (row.isEmpty(0) || row.getText(0).equals("0"))
                && table.findHeader(first, row.size()).isEmpty();
        boolean isHeader = row.size() > 1 && (isNumbered || HeaderNames.namesPeriod(row.getText(0)));
        return isHeader && first + 1 < table.getHead().size() ? first + 1 : first;
    }

    /** A misspelled date still starts the data, so that it is reported and not skipped as a title. */
    private static int findFirstDatedRow(InputTable table, int dateCell) {
        int width = table.findTypicalRow().size();
        boolean isPastHeader = false;
        int first = 0;
        for (Row row : table.getHead()) {
            boolean isWide = row.size() >= width;
            boolean isDate = Dates.isSpelledDate(row.getText(dateCell));
            boolean isMisspelled = !isDate && row.getText(dateCell).matches(".*\\d.*");
            boolean isDateLike =
                    isDate || ((isMisspelled || (isPastHeader && row.isEmpty(dateCell))) && row.isMostlyNumbers());
            if (isDateLike
                    && (isWide
                            || isPastHeader
                            || (row.size() > 1 && dateCell == 0 && isDate && row.isMostlyNumbers()))) {
                return first;
            }
            isPastHeader |= isWide;
            first++;
        }
        throw new IllegalStateException("the typical row is dated");
    }

    /** R leaves out the name of the dates. Any other header that is too short hides an error. */
    private static List<List<String>> completeShortHeader(InputTable table, int first, int dateCell, Row reference) {
        Row above = table.getHead().get(first - 1);
        List<String> names = above.getTexts(0, above.size());
        if (dateCell == 0
                && above.size() == reference.size() - 1
                && above.size() > 1
                && names.stream().noneMatch(HeaderNames::namesPeriod)) {
            names.addFirst("");
            return List.of(names);
        }
        boolean mayHaveDecimalCommas = table.isSeparatedBy(',')
                && reference.getText(reference.size() - 1).matches("\\d+");
        if (!table.isSeparatedBy(' ') && (above.size() > 1 || (mayHaveDecimalCommas && dateCell < 0))) {
            reference.requireWidth(above.size(), above);
        }
        return List.of();
    }
}
