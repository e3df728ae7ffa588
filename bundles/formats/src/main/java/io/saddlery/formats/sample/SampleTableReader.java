package io.saddlery.formats.sample;

import io.saddlery.api.Matrix;
import io.saddlery.formats.Samples;
import io.saddlery.formats.table.Column;
import io.saddlery.formats.table.ColumnRole;
import io.saddlery.formats.table.DataColumns;
import io.saddlery.formats.table.HeaderNames;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.Sequences;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads examples from a table with a column of class labels. */
public final class SampleTableReader {
    private static final List<String> LABEL_NAMES = List.of("label", "class", "target", "y", "outcome", "diagnosis");

    private final DataColumns data;

    /** The columns that do not merely number the examples. */
    private final List<Column> columns;

    private SampleTableReader(InputTable table) {
        List<Row> head = table.getHead();
        int numeric = table.findFirstNumericRow();
        boolean hasPreamble = !table.declaresHeader()
                && numeric + 1 < head.size()
                && isPreamble(head.get(numeric), head.get(numeric + 1));
        int firstRow = hasPreamble ? numeric + 1 : numeric;
        Row reference = head.get(firstRow);
        List<String> names = table.findHeader(firstRow, reference.size())
                .map(row -> row.getTexts(0, row.size()))
                .orElse(List.of());
        data = new DataColumns(
                table, firstRow, reference, names, 8.0 * reference.size() + InputFile.ARRAY_OVERHEAD_BYTES, false);
        columns = data.getColumns().stream()
                .filter(column -> !isRowNumber(column))
                .toList();
    }

    public static Samples read(InputTable table, Optional<String> label) {
        SampleTableReader reader = new SampleTableReader(table);
        return reader.read(
                label.map(value -> reader.data.require("label", value)).orElseGet(reader::findLabelColumn));
    }

    /** Recognises scikit-learn's first line, which counts the examples and features, and pandas' header 0, 1, 2. */
    private static boolean isPreamble(Row row, Row next) {
        boolean hasCounts = row.parsePlain(1) == next.size() - 1 && row.isText(2) && row.isText(3);
        int start = row.isEmpty(0) ? 1 : 0;
        return hasCounts
                || (row.size() > 3
                        && IntStream.range(start, row.size() - 1)
                                .allMatch(cell -> row.getText(cell).equals(Integer.toString(cell - start))));
    }

    /** A feature may be called age, day or year, so only distinct values or an index's name make a row number. */
    private boolean isRowNumber(Column column) {
        boolean isNamed = column.getName().filter(HeaderNames::namesIndex).isPresent();
        return data.getRole(column) == ColumnRole.INDEX
                ? isNamed || Sequences.isCounting(column.copyValues())
                : isNamed && column.getPosition() == 0 && !isBinary(column);
    }

    /** A name such as "label" decides; then text, which cannot be a feature; then being the first or the last column. */
    private Column findLabelColumn() {
        List<Column> binary =
                columns.stream().filter(SampleTableReader::isBinary).toList();
        List<Column> candidates = filter(
                binary,
                column ->
                        LABEL_NAMES.contains(HeaderNames.toKey(column.getName().orElse(""))));
        if (candidates.isEmpty()) {
            candidates = filter(columns, column -> data.getRole(column) == ColumnRole.LABEL);
        }
        if (candidates.isEmpty()) {
            candidates =
                    filter(binary, column -> column.equals(columns.getFirst()) || column.equals(columns.getLast()));
        }
        if (candidates.size() > 1) {
            throw data.getFile()
                    .createError("several columns could hold the classes; set 'label' to one of "
                            + Column.describeSome(candidates));
        }
        return candidates.isEmpty() ? data.getColumns().getLast() : candidates.getFirst();
    }

    private static List<Column> filter(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }

    private static boolean isBinary(Column column) {
        return IntStream.range(0, column.size())
                        .filter(row -> !column.isMissing(row))
                        .mapToObj(row -> ClassLabels.toKey(column.getText(row), column.getValue(row)))
                        .distinct()
                        .limit(3)
                        .count()
                == 2;
    }

    private Samples read(Column label) {
        List<Column> features = filter(columns, column -> !column.equals(label));
        if (features.isEmpty()) {
            throw data.createError(0, "this row has a label but no features; check the separators");
        }
        double[][] examples = new double[data.countRows()][features.size()];
        ClassLabels labels = new ClassLabels(data.getFile());
        for (int row = 0; row < examples.length; row++) {
            for (int j = 0; j < features.size(); j++) {
                examples[row][j] = data.requireNumber(features.get(j), row);
            }
            labels.add(label.getText(row), label.getValue(row), data.getLine(row), label.getPosition());
        }
        return labels.buildSamples(
                new Matrix.Dense(examples),
                features.stream().flatMap(column -> column.getName().stream()).toList());
    }
}
