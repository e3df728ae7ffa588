package io.saddlery.formats.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.formats.MatrixFiles;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.RowReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a matrix from a table. Only the head is analysed; the payoffs then stream straight into the matrix. */
public final class MatrixTableReader {
    /** Below this size of a part, another thread costs more than it saves. */
    private static final long PART_BYTES = 2 << 20;

    private static final int LABEL_BYTES = 64;

    private final InputTable table;
    private final MatrixLayout layout;
    private final Row reference;
    private final int labelColumn;

    private record Part(List<double[]> entries, List<String> labels) {}

    private MatrixTableReader(MatrixLayout layout, Optional<Boolean> hasLabels) {
        this.layout = layout;
        table = layout.table();
        reference = layout.getTopRow();
        labelColumn = LabelDetector.findLabelColumn(layout, hasLabels);
    }

    public static LabelledMatrix read(InputTable table, MatrixFiles.Options options, int threadCount) {
        MatrixLayout layout = MatrixLayout.detect(PayoffPairs.reduce(table, options.decimal()), options.header());
        boolean isTriples = options.layout().equals(Optional.of(MatrixFiles.Layout.TRIPLES));
        Optional<LabelledMatrix> triples = isTriples || options.layout().isEmpty()
                ? TriplesReader.readIfTriples(layout, isTriples)
                : Optional.empty();
        return triples.isPresent() ? triples.get() : new MatrixTableReader(layout, options.labels()).read(threadCount);
    }

    private LabelledMatrix read(int threadCount) {
        int overhead = InputFile.ARRAY_OVERHEAD_BYTES + (labelColumn >= 0 ? LABEL_BYTES : 0);
        table.requireMemory(reference.size(), 8.0 * reference.size() + overhead);
        List<double[]> entries = new ArrayList<>();
        List<String> rowLabels = new ArrayList<>();
        for (Part part : readParts(threadCount)) {
            entries.addAll(part.entries());
            rowLabels.addAll(part.labels());
        }
        if (rowLabels.size() > 2 && rowLabels.getLast().equalsIgnoreCase("total")) {
            throw table.getFile()
                    .createError("the last row is a total and not a strategy; remove it, or give it another label");
        }
        List<String> columnLabels = new ArrayList<>(layout.names());
        if (labelColumn >= 0 && !columnLabels.isEmpty()) {
            columnLabels.remove(labelColumn);
        }
        Matrix matrix = new Matrix.Dense(entries.toArray(new double[0][]));
        return new LabelledMatrix(
                matrix,
                String.join("", rowLabels).isEmpty() ? List.of() : List.copyOf(rowLabels),
                List.copyOf(columnLabels),
                describeReading(matrix));
    }

    private List<String> describeReading(Matrix matrix) {
        if (layout.firstRow() == 0 && labelColumn < 0) {
            return List.of();
        }
        return List.of(table.getFile().getName() + ": read " + matrix.rows() + " x " + matrix.columns()
                + " payoffs from line " + reference.line() + (layout.names().isEmpty() ? "" : ", under a header")
                + (labelColumn < 0 ? "" : ", with labels in column " + (labelColumn + 1)));
    }

    private List<Part> readParts(int threadCount) {
        int partCount = table.isSplittable() ? Math.clamp(table.getFile().getSize() / PART_BYTES, 1, threadCount) : 1;
        if (partCount > 1) {
            try {
                return ParallelParts.map(
                        partCount,
                        part -> readPart(table.openPart(part, partCount).skipRows(part == 0 ? layout.firstRow() : 0)));
            } catch (BadInput _) {
                // Only a sequential read knows the line number, and whether a part began inside a quoted label.
            }
        }
        return List.of(readPart(table.openRows(layout.firstRow())));
    }

    private Part readPart(RowReader rows) {
        Part part = new Part(new ArrayList<>(), new ArrayList<>());
        try (rows) {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                row.requireSize(reference.size(), reference);
                part.entries().add(row.requireNumbersExcept(labelColumn));
                if (labelColumn >= 0) {
                    part.labels().add(row.getText(labelColumn));
                }
            }
        }
        return part;
    }
}
