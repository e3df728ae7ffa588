package io.saddlery.formats.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.Sequences;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether a matrix table's first numeric row holds payoffs or names the columns, as 0, 1, 2 may. */
final class HeaderDetector {
    private final Row top;
    private final List<Row> body;
    private final double[] firstColumn;

    private HeaderDetector(Row top, List<Row> body) {
        this.top = top;
        this.body = body;
        firstColumn = new double[body.size()];
        for (int i = 0; i < firstColumn.length; i++) {
            firstColumn[i] = body.get(i).parseFormatted(0);
        }
    }

    /** Returns the index in the table's head of the first row of payoffs. */
    static int findFirstDataRow(InputTable table, Optional<Boolean> hasHeader) {
        List<Row> head = table.getHead();
        int first = table.findFirstNumericRow();
        Row top = head.get(first);
        if (table.declaresHeader() || first + 1 == head.size() || hasHeader.equals(Optional.of(false))) {
            return first;
        }
        HeaderDetector detector = new HeaderDetector(top, head.subList(first + 1, head.size()));
        boolean hasNamesAbove = first > 0 && head.get(first - 1).size() == top.size();
        boolean isHeader = hasHeader.isPresent() ? !hasNamesAbove : detector.isHeader(hasNamesAbove);
        return isHeader ? first + 1 : first;
    }

    private boolean isHeader(boolean hasNamesAbove) {
        if (top.size() > 1 && (top.isEmpty(0) || top.isText(0))) {
            return isHeaderWithCorner(hasNamesAbove);
        }
        if (hasNamesAbove) {
            return false;
        }
        // R leaves out the corner.
        return (top.size() + 1 == body.getFirst().size() && body.getFirst().isText(0)) || isHeaderWithoutCorner();
    }

    /** The corner is not a payoff, so it is either the first row's label or part of a header. */
    private boolean isHeaderWithCorner(boolean hasNamesAbove) {
        double[] cells = parseTopCells(1);
        boolean namesRows = MatrixLayout.namesRows(top, body);
        if (top.isEmpty(0)) {
            boolean isGrid = Math.min(cells.length, body.size()) > 2 && Sequences.isStrictlyMonotone(cells);
            return !body.getFirst().isEmpty(0)
                    && (body.getFirst().isText(0)
                            || namesRows
                            || ((isGrid || Sequences.isCounting(cells)) && Sequences.isStrictlyMonotone(firstColumn)));
        }
        if ((cells.length > 1 && namesRows) || (top.getText(0).contains("\\") && Sequences.isStrictlyMonotone(cells))) {
            return true;
        }
        if (hasNamesAbove || Math.min(cells.length, body.size()) < 2) {
            return false;
        }
        if (!body.getFirst().isText(0)) {
            return Sequences.isStrictlyMonotone(cells)
                    && (Sequences.isStrictlyMonotone(firstColumn) || HeaderNames.namesIndex(top.getText(0)));
        }
        if (HeaderNames.namesIndex(top.getText(0)) || !isSuspicious(cells)) {
            return HeaderNames.namesIndex(top.getText(0));
        }
        throw createAmbiguityError();
    }

    private boolean isHeaderWithoutCorner() {
        double[] cells = parseTopCells(0);
        if (cells.length > 1 && cells[0] == 0 && Sequences.isCounting(cells) && isIntegerOverDecimals(0)) {
            return true;
        }
        if (isSuspicious(cells) && !continuesPattern(cells)) {
            throw createAmbiguityError();
        }
        return false;
    }

    /** Returns whether the top row's numbers are more regular than payoffs are likely to be. */
    private boolean isSuspicious(double[] cells) {
        if (cells.length < 2 || !Sequences.isStrictlyMonotone(cells)) {
            return false;
        }
        int from = top.size() - cells.length;
        boolean leavesSquare = body.size() == cells.length;
        if (Sequences.isCounting(cells) && isIntegerRow(top, from)) {
            boolean isLong = cells.length >= (cells[0] == 0 ? 3 : 4);
            return isLong || (leavesSquare && (cells[0] == 0 || cells.length > 2)) || isIntegerOverDecimals(from);
        }
        boolean isGrid = Sequences.isArithmetic(cells) && cells.length > 3;
        return (cells.length > 2 && isIntegerOverDecimals(from)) || (leavesSquare && (isGrid || cells.length > 5));
    }

    /** Returns whether the rows below continue the top row's pattern, as in i − j or |i − j|, which marks it as payoffs. */
    private boolean continuesPattern(double[] cells) {
        boolean mirrorsColumn = true;
        for (int i = 1; i < Math.min(cells.length, body.size() + 1); i++) {
            mirrorsColumn &= Math.abs(firstColumn[i - 1] - cells[0]) == Math.abs(cells[i] - cells[0]);
        }
        Row second = body.getFirst();
        double[] secondCells = IntStream.range(0, second.size())
                .mapToDouble(second::parseFormatted)
                .toArray();
        return (mirrorsColumn && body.size() + 1 == cells.length)
                || (cells.length > 2 && Sequences.isArithmetic(secondCells));
    }

    private boolean isIntegerOverDecimals(int from) {
        if (body.size() < 2 || !isIntegerRow(top, from)) {
            return false;
        }
        for (Row row : body) {
            for (int cell = from; cell < row.size(); cell++) {
                if (isBareInteger(row.getText(cell))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isIntegerRow(Row row, int from) {
        return row.getTexts(from, row.size()).stream().allMatch(HeaderDetector::isBareInteger);
    }

    static boolean isBareInteger(String cell) {
        return cell.chars().noneMatch(c -> ".,eE/%".indexOf(c) >= 0);
    }

    private double[] parseTopCells(int from) {
        double[] cells = new double[top.size() - from];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = top.parseFormatted(from + i);
        }
        return cells;
    }

    private BadInput createAmbiguityError() {
        return top.createError("the row " + Messages.quote(String.join(", ", top.getTexts(0, top.size())))
                + " may name the columns or hold payoffs; set 'header' to yes or no");
    }
}
