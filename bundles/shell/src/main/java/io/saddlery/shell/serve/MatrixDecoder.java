package io.saddlery.shell.serve;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.formats.LabelledMatrix;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.SoftReference;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes a request's dense matrix, from the message itself or from a memory-mapped file. */
public final class MatrixDecoder {
    private static final int MAX_SIDE = 1_000_000;
    private static final int ROW_OVERHEAD_BYTES = 24;
    private static final ValueLayout.OfDouble FLOAT64 = ValueLayout.JAVA_DOUBLE.withOrder(ByteOrder.LITTLE_ENDIAN);

    /** The last mapped matrix. Reusing its rows saves the garbage collector from copying a new one. */
    private final AtomicReference<@Nullable SoftReference<double[][]>> spareRows = new AtomicReference<>();

    /** Calls {@code action} with the decoded matrix, which is valid only during the call. */
    public <T> T callWithMatrix(Object tree, Function<LabelledMatrix, T> action) {
        Map<String, Object> fields =
                tree instanceof List ? Map.of() : TreeValues.callAtKey("matrix", () -> TreeValues.asMap(tree));
        LabelledMatrix matrix = TreeValues.callAtKey("matrix", () -> decode(tree, fields));
        T result = action.apply(matrix);
        if (fields.containsKey("file") && matrix.matrix() instanceof Matrix.Dense(double[][] rows)) {
            spareRows.set(new SoftReference<>(rows));
        }
        return result;
    }

    private LabelledMatrix decode(Object tree, Map<String, Object> fields) {
        NameSuggester.checkKeys(fields.keySet(), List.of("shape", "data", "file", "row-labels", "column-labels"));
        double[][] rows = tree instanceof List ? TreeValues.asMatrix(tree) : decodeRows(fields);
        Matrix matrix = new Matrix.Dense(rows);
        requireShape(matrix.rows(), matrix.columns());
        return new LabelledMatrix(
                matrix,
                decodeLabels(fields, "row-labels", matrix.rows()),
                decodeLabels(fields, "column-labels", matrix.columns()));
    }

    private double[][] decodeRows(Map<String, Object> fields) {
        List<Long> shape =
                TreeValues.callAtKey("shape", () -> TreeValues.asList(fields.get("shape"), TreeValues::asLong));
        if (shape.size() != 2) {
            throw new BadInput("expected 2 dimensions, but the shape is " + shape);
        }
        requireShape(shape.getFirst(), shape.getLast());
        int rowCount = shape.getFirst().intValue();
        int columnCount = shape.getLast().intValue();
        if (fields.containsKey("file")) {
            return readMappedRows(Path.of(TreeValues.asString(fields.get("file"))), rowCount, columnCount);
        }
        double[] entries = ArrayCodec.decode(fields, "data", (long) rowCount * columnCount);
        double[][] rows = new double[rowCount][];
        for (int row = 0; row < rowCount; row++) {
            rows[row] = Arrays.copyOfRange(entries, row * columnCount, (row + 1) * columnCount);
        }
        requireFinite(rows);
        return rows;
    }

    private double[][] readMappedRows(Path file, int rowCount, int columnCount) {
        long rowBytes = (long) Double.BYTES * columnCount;
        try (FileChannel channel = FileChannel.open(file);
                Arena arena = Arena.ofShared()) {
            if (channel.size() < rowCount * rowBytes) {
                throw BadInput.at(
                        "file", "it has " + channel.size() + " bytes, but the shape needs " + rowCount * rowBytes);
            }
            double[][] rows = allocateRows(rowCount, columnCount);
            MemorySegment source = channel.map(FileChannel.MapMode.READ_ONLY, 0, rowCount * rowBytes, arena);
            // The count makes every part finish before the arena closes.
            long invalidRowCount = IntStream.range(0, rowCount)
                    .parallel()
                    .filter(row -> {
                        MemorySegment.copy(source, FLOAT64, row * rowBytes, rows[row], 0, columnCount);
                        return !Vectors.allFinite(rows[row]);
                    })
                    .count();
            if (invalidRowCount > 0) {
                requireFinite(rows);
            }
            return rows;
        } catch (IOException failure) {
            throw BadInput.at("file", file + " cannot be read (" + failure + ")");
        }
    }

    private double[][] allocateRows(int rowCount, int columnCount) {
        SoftReference<double[][]> reference = spareRows.getAndSet(null);
        double[][] spare = reference == null ? null : reference.get();
        if (spare != null && spare.length == rowCount && spare[0].length == columnCount) {
            return spare;
        }
        MemoryCheck.requireBytes(
                rowCount * ((double) Double.BYTES * columnCount + ROW_OVERHEAD_BYTES),
                "a matrix of " + rowCount + " x " + columnCount);
        return new double[rowCount][columnCount];
    }

    private static void requireShape(long rowCount, long columnCount) {
        if (Math.min(rowCount, columnCount) < 1 || Math.max(rowCount, columnCount) > MAX_SIDE) {
            throw new BadInput(
                    "the shape is " + rowCount + " x " + columnCount + ", but each side must be from 1 to " + MAX_SIDE);
        }
    }

    private static void requireFinite(double[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                if (!Double.isFinite(rows[row][column])) {
                    throw BadInput.at(
                            "[" + row + "][" + column + "]",
                            "expected a finite number, but found " + rows[row][column]);
                }
            }
        }
    }

    private static List<String> decodeLabels(Map<String, Object> fields, String key, int expectedCount) {
        List<String> labels = TreeValues.callAtKey(
                key, () -> TreeValues.asList(fields.getOrDefault(key, List.of()), TreeValues::asString));
        if (!labels.isEmpty() && labels.size() != expectedCount) {
            throw BadInput.at(key, "expected " + expectedCount + " labels, but found " + labels.size());
        }
        return labels;
    }
}
