package io.saddlery.formats.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import io.saddlery.formats.table.Choices;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Reads an .npz archive: a matrix saved by numpy.savez, or a sparse one saved by scipy.sparse.save_npz. */
public final class NpzReader {
    private static final String SUFFIX = ".npy";

    private final InputFile file;
    private final List<String> arrays;

    private NpzReader(InputFile file) {
        this.file = file;
        arrays = file.listEntries().stream()
                .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                .toList();
    }

    public static boolean recognises(InputFile file) {
        List<String> entries = file.listEntries();
        return !entries.isEmpty() && entries.stream().allMatch(name -> name.endsWith(SUFFIX));
    }

    /** Reads the named array, or else the archive's only matrix. */
    public static Matrix read(InputFile file, Optional<String> array) {
        NpzReader reader = new NpzReader(file);
        if (reader.arrays.containsAll(List.of("format", "shape", "data"))) {
            return reader.readSparse();
        }
        String name = array.map(value -> Choices.select(file, "sheet", value, reader.arrays))
                .orElseGet(reader::findMatrix);
        return NpyReader.readMatrix(reader.openArray(name), 1);
    }

    private String findMatrix() {
        List<String> matrices = arrays.stream().filter(this::isMatrix).toList();
        if (matrices.size() != 1) {
            throw file.createError("the archive holds " + matrices.size() + " matrices; set 'sheet' to one of "
                    + Messages.quoteSome(matrices.isEmpty() ? arrays : matrices));
        }
        return matrices.getFirst();
    }

    /** Labels or settings may be saved beside the matrix, in types that no reader here supports. */
    private boolean isMatrix(String name) {
        try {
            return NpyHeader.read(openArray(name)).shape().length == 2;
        } catch (BadInput _) {
            return false;
        }
    }

    private InputFile openArray(String name) {
        if (!arrays.contains(name)) {
            throw createSparseError("the array " + Messages.quote(name) + " is missing");
        }
        return file.openEntry(name + SUFFIX);
    }

    private double[] readArray(String name) {
        return NpyReader.readFlat(openArray(name));
    }

    private Matrix readSparse() {
        double[] shape = readArray("shape");
        if (shape.length != 2
                || Math.min(shape[0], shape[1]) < 1
                || Math.max(shape[0], shape[1]) > InputFile.MAX_SPARSE_SIDE) {
            throw createSparseError("the shape must be two numbers from 1 to " + InputFile.MAX_SPARSE_SIDE);
        }
        NpyHeader dataHeader = NpyHeader.read(openArray("data"));
        SparseMatrixBuilder builder = new SparseMatrixBuilder(file);
        builder.reserve(dataHeader.countEntries());
        Entries entries = new Entries(builder, (int) shape[0], (int) shape[1]);
        double[] data = readArray("data");
        switch (readFormat()) {
            case "csr" -> readCompressed(data, entries::add);
            case "csc" -> readCompressed(data, (column, row, value) -> entries.add(row, column, value));
            case "coo" -> readCoordinates(data, entries);
            case "dia" -> readDiagonals(data, dataHeader.isColumnMajor(), entries);
            default -> throw createSparseError("the format must be csr, csc, coo or dia");
        }
        return builder.build(entries.rowCount, entries.columnCount, 0);
    }

    private String readFormat() {
        InputFile format = openArray("format");
        NpyHeader header = NpyHeader.read(format);
        try (InputStream in = format.open()) {
            in.skipNBytes(header.offset());
            return new String(in.readNBytes(header.itemBytes()), StandardCharsets.US_ASCII).replace("\0", "");
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
    }

    private void readCompressed(double[] data, EntryConsumer consumer) {
        double[] starts = readArray("indptr");
        double[] indices = readArray("indices");
        if (indices.length != data.length || starts.length == 0 || starts[0] != 0) {
            throw createSparseError("indptr, indices and data do not match");
        }
        for (int line = 0; line + 1 < starts.length; line++) {
            if (starts[line] > starts[line + 1] || starts[line + 1] > data.length) {
                throw createSparseError("indptr is out of order at index " + (line + 1));
            }
            for (int k = (int) starts[line]; k < starts[line + 1]; k++) {
                consumer.accept(line, indices[k], data[k]);
            }
        }
    }

    private void readCoordinates(double[] data, Entries entries) {
        double[] rows = readArray("row");
        double[] columns = readArray("col");
        if (rows.length != data.length || columns.length != data.length) {
            throw createSparseError("row, col and data differ in length");
        }
        for (int k = 0; k < data.length; k++) {
            entries.add(rows[k], columns[k], data[k]);
        }
    }

    /** Entry j of diagonal d is in column j and row j − offsets[d]; entries outside the matrix are padding. */
    private void readDiagonals(double[] data, boolean isColumnMajor, Entries entries) {
        double[] offsets = readArray("offsets");
        for (int d = 0; d < offsets.length; d++) {
            int length = data.length / offsets.length;
            for (int j = 0; j < Math.min(length, entries.columnCount); j++) {
                if (j - offsets[d] >= 0 && j - offsets[d] < entries.rowCount) {
                    entries.add(j - offsets[d], j, data[isColumnMajor ? j * offsets.length + d : d * length + j]);
                }
            }
        }
    }

    private BadInput createSparseError(String problem) {
        return file.createError(problem + "; save the matrix again with scipy.sparse.save_npz(path, matrix.tocsr())");
    }

    private interface EntryConsumer {
        void accept(double row, double column, double value);
    }

    /** Adds entries after checking their indices. */
    private final class Entries {
        private final SparseMatrixBuilder builder;
        private final int rowCount;
        private final int columnCount;

        Entries(SparseMatrixBuilder builder, int rowCount, int columnCount) {
            this.builder = builder;
            this.rowCount = rowCount;
            this.columnCount = columnCount;
        }

        void add(double row, double column, double value) {
            if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) {
                throw createSparseError("the entry (" + (long) row + ", " + (long) column + ") is outside the shape "
                        + rowCount + " x " + columnCount);
            }
            builder.add((int) row, (int) column, value);
        }
    }
}
