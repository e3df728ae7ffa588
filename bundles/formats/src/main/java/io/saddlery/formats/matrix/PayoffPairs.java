package io.saddlery.formats.matrix;

import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.RowReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table whose cells hold both players' payoffs, such as "4,1", as the first player's. The sum must be constant. */
final class PayoffPairs {
    private static final double SUM_TOLERANCE = 1e-12;

    private final Pattern pattern =
            Pattern.compile("[(\\[]?\\s*([-+−]?[\\d./eE+-]+)\\s*,\\s*([-+−]?[\\d./eE+-]+)\\s*[)\\]]?");
    private final InputTable table;

    private PayoffPairs(InputTable table) {
        this.table = table;
    }

    /** Returns the table with each pair replaced by its first number, or the same table if its cells are not pairs. */
    static InputTable reduce(InputTable table, DecimalMark requestedMark) {
        Row last = table.getHead().getLast();
        if (requestedMark == DecimalMark.COMMA || last.getText(last.size() - 1).indexOf(',') < 0) {
            return table;
        }
        PayoffPairs pairs = new PayoffPairs(table);
        return pairs.holdsPairs(requestedMark) ? table.transform(pairs::reduceRows) : table;
    }

    private boolean holdsPairs(DecimalMark requestedMark) {
        Row last = table.getHead().getLast();
        if (!last.getTexts(Math.min(1, last.size() - 1), last.size()).stream()
                .allMatch(cell -> parsePair(cell).isPresent())) {
            return false;
        }
        List<String> cells = table.getHead().stream()
                .flatMap(row -> row.getTexts(0, row.size()).stream())
                .filter(cell -> parsePair(cell).isPresent())
                .toList();
        if (!cells.stream().allMatch(Numbers::isNumberWithEitherMark)) {
            return true;
        }
        double[] first = parsePair(cells.getFirst()).orElseThrow();
        if (cells.size() < 4
                || Set.copyOf(cells).size() < 2
                || !cells.stream()
                        .allMatch(cell -> hasSameSum(first, parsePair(cell).orElseThrow()))) {
            return false;
        }
        if (requestedMark == DecimalMark.AUTO) {
            throw last.createError(Messages.quote(cells.getLast())
                    + " is either a number with a decimal comma, or two players' payoffs with a"
                    + " constant sum; set 'decimal' to comma for a number, or to point for payoffs");
        }
        return true;
    }

    private Optional<double[]> parsePair(String cell) {
        Matcher matcher = pattern.matcher(cell);
        if (!matcher.matches()) {
            return Optional.empty();
        }
        double[] pair = {
            Numbers.parseFormatted(matcher.group(1), DecimalMark.POINT),
            Numbers.parseFormatted(matcher.group(2), DecimalMark.POINT)
        };
        return Double.isNaN(pair[0] + pair[1]) ? Optional.empty() : Optional.of(pair);
    }

    private static boolean hasSameSum(double[] a, double[] b) {
        double scale = Math.abs(a[0]) + Math.abs(a[1]) + Math.abs(b[0]) + Math.abs(b[1]);
        return Math.abs((a[0] + a[1]) - (b[0] + b[1])) <= SUM_TOLERANCE * scale;
    }

    private RowReader reduceRows(RowReader rows) {
        Row reduced = new Row(table.getFile(), DecimalMark.POINT);
        return new RowReader() {
            private double @Nullable [] firstPair;

            @Override
            public @Nullable Row next() {
                Row row = rows.next();
                if (row == null) {
                    return null;
                }
                reduced.reset(row.line());
                for (String cell : row.getTexts(0, row.size())) {
                    reduced.addCell(
                            parsePair(cell).map(pair -> reducePair(pair, row)).orElse(cell));
                }
                reduced.dropTrailingEmptyCells();
                return reduced;
            }

            private String reducePair(double[] pair, Row row) {
                firstPair = firstPair == null ? pair : firstPair;
                if (!hasSameSum(firstPair, pair)) {
                    throw row.createError(
                            "the game is not constant-sum, so it has no value: the first pair of payoffs adds up to "
                                    + (firstPair[0] + firstPair[1]) + ", but one in this row to "
                                    + (pair[0] + pair[1]));
                }
                return Double.toString(pair[0]);
            }

            @Override
            public void close() {
                rows.close();
            }
        };
    }
}
