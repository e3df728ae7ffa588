package io.saddlery.formats.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.Messages;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table with one row for each entry of a matrix: the entry's row, its column and its payoff. */
final class TriplesReader {
    private static final Set<String> ROW_NAMES = Set.of("row", "i", "r");
    private static final Set<String> COLUMN_NAMES = Set.of("col", "column", "j", "c");

    /** A row's entries in the maps of keys and pairs. */
    private static final int ROW_BYTES = 100;

    private final DataColumns data;
    private final Column payoffs;
    private final Keys rows;
    private final Keys columns;

    /** A column's distinct cells in order of appearance, and each cell's index among them. */
    private record Keys(Column column, List<String> labels, int[] indices) {
        static Keys of(Column column) {
            Map<String, Integer> labels = new LinkedHashMap<>();
            int[] indices = new int[column.size()];
            Arrays.setAll(indices, row -> labels.computeIfAbsent(column.getText(row), _ -> labels.size()));
            return new Keys(column, List.copyOf(labels.keySet()), indices);
        }

        boolean isNamed(Set<String> names) {
            return names.contains(HeaderNames.toKey(column.getName().orElse("")));
        }
    }

    private TriplesReader(DataColumns data, List<Column> three) {
        this.data = data;
        List<Column> numeric = three.stream()
                .filter(column -> data.getRole(column) != ColumnRole.LABEL)
                .toList();
        payoffs = (numeric.isEmpty() ? three : numeric).getLast();
        List<Keys> keys = three.stream()
                .filter(column -> !column.equals(payoffs))
                .map(Keys::of)
                .toList();
        boolean isSwapped =
                keys.getFirst().isNamed(COLUMN_NAMES) && keys.getLast().isNamed(ROW_NAMES);
        rows = isSwapped ? keys.getLast() : keys.getFirst();
        columns = isSwapped ? keys.getFirst() : keys.getLast();
    }

    /** Reads the table if it holds triples. */
    static Optional<LabelledMatrix> readIfTriples(MatrixLayout layout, boolean isRequired) {
        int width = layout.getTopRow().size();
        boolean hasIndex = width == 4
                && !layout.names().isEmpty()
                && HeaderNames.namesIndex(layout.names().getFirst());
        if (width != 3 && !hasIndex) {
            if (isRequired) {
                throw layout.getTopRow()
                        .createError("'layout' is triples, which needs 3 columns, but this row has " + width);
            }
            return Optional.empty();
        }
        DataColumns data = new DataColumns(
                layout.table(), layout.firstRow(), layout.getTopRow(), layout.names(), ROW_BYTES, false);
        TriplesReader reader = new TriplesReader(data, data.getColumns().subList(width - 3, width));
        return isRequired || reader.holdsTriples() ? Optional.of(reader.read()) : Optional.empty();
    }

    private boolean holdsTriples() {
        int rowCount = data.countRows();
        long textKeyCount = Stream.of(rows, columns)
                .filter(keys -> data.getRole(keys.column) == ColumnRole.LABEL)
                .count();
        boolean isNamed = rows.isNamed(ROW_NAMES) && columns.isNamed(COLUMN_NAMES);
        if (textKeyCount == 2 || isNamed) {
            return true;
        }
        boolean isGrid = rowCount >= 4
                && Math.max(rows.labels.size(), columns.labels.size()) <= (rowCount + 1) / 2
                && 4L * rowCount >= 3 * countPairs()
                && rowCount <= countPairs()
                && IntStream.range(0, rowCount)
                                .mapToLong(this::getPairIndex)
                                .distinct()
                                .count()
                        == rowCount;
        if (isGrid && textKeyCount == 0) {
            throw data.createError(
                    0,
                    "the table may hold the " + rowCount
                            + " x 3 payoffs of a matrix, or the (row, column, payoff) triples of a "
                            + rows.labels.size() + " x " + columns.labels.size()
                            + " matrix; set 'layout' to table or triples");
        }
        return isGrid;
    }

    private long countPairs() {
        return (long) rows.labels.size() * columns.labels.size();
    }

    private long getPairIndex(int triple) {
        return (long) rows.indices[triple] * columns.labels.size() + columns.indices[triple];
    }

    private LabelledMatrix read() {
        Map<Long, Integer> triples = new HashMap<>();
        for (int triple = 0; triple < data.countRows(); triple++) {
            double payoff = data.requireNumber(payoffs, triple);
            Integer earlier = triples.putIfAbsent(getPairIndex(triple), triple);
            if (earlier != null && payoffs.getValue(earlier) != payoff) {
                throw data.createError(
                        triple,
                        describePair(getPairIndex(triple)) + " has another payoff on line " + data.getLine(earlier)
                                + "; keep one of the two");
            }
        }
        for (long pair = 0; triples.size() < countPairs(); pair++) {
            if (!triples.containsKey(pair)) {
                throw data.getFile()
                        .createError(describePair(pair) + " is missing: the triples give " + triples.size() + " of "
                                + countPairs() + " payoffs; add the others");
            }
        }
        double[][] entries = new double[rows.labels.size()][columns.labels.size()];
        triples.values()
                .forEach(triple -> entries[rows.indices[triple]][columns.indices[triple]] = payoffs.getValue(triple));
        String note = data.getFile().getName() + ": read as triples, with rows in " + rows.column.describe()
                + ", columns in " + columns.column.describe() + " and payoffs in " + payoffs.describe();
        return new LabelledMatrix(new Matrix.Dense(entries), rows.labels, columns.labels, List.of(note));
    }

    private String describePair(long pair) {
        int columnCount = columns.labels.size();
        return "the pair (" + Messages.quote(rows.labels.get((int) (pair / columnCount))) + ", "
                + Messages.quote(columns.labels.get((int) (pair % columnCount))) + ")";
    }
}
