package io.saddlery.formats.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.formats.table.CsvRowReader;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.RowReader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads NIST's MatrixMarket format: arrays as dense matrices, and coordinates as sparse ones. */
public final class MatrixMarketReader {
    private final InputFile file;
    private final RowReader lines;
    private final boolean isSparse;
    private final boolean isPattern;

    /** The factor between an entry and its transposed one; 0 if every entry is listed. */
    private final int symmetrySign;

    private MatrixMarketReader(InputFile file, RowReader lines) {
        this.file = file;
        this.lines = lines;
        Row first = lines.next();
        String banner = first == null ? "" : String.join(" ", first.getTexts(0, first.size()));
        banner = banner.toLowerCase(Locale.ROOT);
        if (!banner.matches("%%?matrixmarket matrix (coordinate pattern|(coordinate|array) (real|double|"
                + "(unsigned-)?integer)) (general|symmetric|hermitian|skew-symmetric)")) {
            throw file.createError(
                    1,
                    "this is not the banner of a real MatrixMarket matrix; write one such as"
                            + " \"%%MatrixMarket matrix coordinate real general\"");
        }
        isSparse = banner.contains("coordinate");
        isPattern = banner.contains("pattern");
        int sign = banner.contains("skew") ? -1 : 1;
        symmetrySign = banner.endsWith("general") ? 0 : sign;
    }

    public static Matrix read(InputFile file) {
        try (RowReader lines = CsvRowReader.openTokens(file)) {
            return new MatrixMarketReader(file, lines).read();
        }
    }

    private Matrix read() {
        Row size = readDataLine();
        if (size == null) {
            throw file.createError("the line with the matrix's size is missing; save the file again");
        }
        requireFieldCount(size, isSparse ? 3 : 2);
        int rows = (int) parseInteger(size, 0, 1, InputFile.MAX_SPARSE_SIDE, "the number of rows");
        int columns = (int) parseInteger(size, 1, 1, InputFile.MAX_SPARSE_SIDE, "the number of columns");
        if (symmetrySign != 0 && rows != columns) {
            throw size.createError(
                    "a symmetric matrix is square, but this is " + rows + " x " + columns + "; correct it");
        }
        long stored = symmetrySign == 0 ? (long) rows * columns : rows * (rows + (long) symmetrySign) / 2;
        long count = isSparse ? parseInteger(size, 2, 0, 1L << 53, "the number of entries") : stored;
        if (file.isSizeExact() && count > file.getSize()) {
            throw size.createError("the header declares " + count + " entries, which need "
                    + Messages.formatBytes(8.0 * count) + ", but the file has only "
                    + Messages.formatBytes((double) file.getSize()) + "; save it again");
        }
        Matrix matrix = isSparse ? readCoordinates(rows, columns, count) : readArray(rows, columns, count);
        Row extra = readDataLine();
        if (extra != null) {
            throw extra.createError(
                    "the header declares " + count + " entries, and this is one more; correct the count");
        }
        return matrix;
    }

    private Matrix readArray(int rows, int columns, long count) {
        file.requireDenseSize(rows, columns);
        double[][] entries = new double[rows][columns];
        long readCount = 0;
        for (int j = 0; j < columns; j++) {
            for (int i = symmetrySign == 0 ? 0 : j + (symmetrySign < 0 ? 1 : 0); i < rows; i++) {
                entries[i][j] = parseNumber(readEntry(readCount++, count, 1), 0);
                if (symmetrySign != 0) {
                    entries[j][i] = symmetrySign * entries[i][j] + 0.0;
                }
            }
        }
        return new Matrix.Dense(entries);
    }

    private Matrix readCoordinates(int rows, int columns, long count) {
        SparseMatrixBuilder entries = new SparseMatrixBuilder(file);
        entries.reserve(symmetrySign == 0 ? count : 2 * count);
        int triangle = 0;
        for (long readCount = 0; readCount < count; readCount++) {
            Row line = readEntry(readCount, count, isPattern ? 2 : 3);
            int i = (int) parseInteger(line, 0, 1, rows, "the row") - 1;
            int j = (int) parseInteger(line, 1, 1, columns, "the column") - 1;
            double value = isPattern ? 1 : parseNumber(line, 2);
            entries.add(i, j, value);
            if (symmetrySign != 0 && i != j) {
                if (triangle == Integer.signum(j - i)) {
                    throw line.createError(
                            "a symmetric file lists one triangle, but this lists both; change its banner to general");
                }
                triangle = Integer.signum(i - j);
                entries.add(j, i, symmetrySign * value);
            } else if (symmetrySign < 0 && value != 0) {
                throw line.createError("a skew-symmetric matrix has 0 on its diagonal; remove this entry");
            }
        }
        return entries.build(rows, columns, 0);
    }

    private @Nullable Row readDataLine() {
        Row line = lines.next();
        while (line != null && line.startsWith('%')) {
            line = lines.next();
        }
        return line;
    }

    private Row readEntry(long readCount, long count, int fieldCount) {
        Row line = readDataLine();
        if (line == null) {
            throw file.createError("the header declares " + count + " entries, but the file ends after " + readCount
                    + "; save it again");
        }
        requireFieldCount(line, fieldCount);
        return line;
    }

    private static void requireFieldCount(Row line, int fieldCount) {
        if (line.size() != fieldCount) {
            throw line.createError("this line has " + line.size() + " numbers, but " + fieldCount + " are expected");
        }
    }

    private static double parseNumber(Row line, int cell) {
        double value = line.parsePlain(cell);
        if (Double.isNaN(value)) {
            throw line.createError(
                    Messages.quote(line.getText(cell)) + " is not a finite number such as -1.5; correct it");
        }
        return value;
    }

    private static long parseInteger(Row line, int cell, long minimum, long maximum, String description) {
        double value = line.parsePlain(cell);
        if (!(value >= (double) minimum && value <= (double) maximum && value == Math.rint(value))) {
            throw line.createError(description + " is " + Messages.quote(line.getText(cell))
                    + ", but must be an integer from " + minimum + " to " + maximum);
        }
        return (long) value;
    }
}
