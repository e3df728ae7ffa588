package io.saddlery.formats.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.formats.table.InputFile;
import io.saddlery.numerics.Vectors;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads a NumPy .npy file. A line is a contiguous run of entries: a row in C order, and a column in Fortran order. */
public final class NpyReader {
    private static final int BLOCK_ENTRIES = 1 << 15;

    /** Below this size of a part, another thread costs more than it saves. */
    private static final long PART_BYTES = 8 << 20;

    private final InputFile file;
    private final NpyHeader header;
    private final boolean isColumnMajor;
    private final int lineCount;
    private final int lineLength;
    private final double[][] entries;
    private final double[] zeros;

    private NpyReader(InputFile file, NpyHeader header, int rowCount, int columnCount, boolean isColumnMajor) {
        if (header.kind() == 'S' || header.kind() == 'U') {
            throw file.createError("the array holds strings, not real numbers" + NpyHeader.FIX);
        }
        this.file = file;
        this.header = header;
        this.isColumnMajor = isColumnMajor;
        lineCount = isColumnMajor ? columnCount : rowCount;
        lineLength = isColumnMajor ? rowCount : columnCount;
        zeros = new double[lineLength];
        entries = isColumnMajor ? new double[rowCount][columnCount] : new double[rowCount][];
    }

    public static Matrix readMatrix(InputFile file, int threadCount) {
        NpyHeader header = NpyHeader.read(file);
        long[] shape = header.shape();
        if (shape.length != 2) {
            throw file.createError(
                    "a matrix is an array of two dimensions, but this has " + shape.length + NpyHeader.FIX);
        }
        file.requireDenseSize((double) shape[0], (double) shape[1]);
        NpyReader reader = new NpyReader(file, header, (int) shape[0], (int) shape[1], header.isColumnMajor());
        int partCount = file.isPlain() ? Math.clamp(file.getSize() / PART_BYTES, 1, threadCount) : 1;
        ParallelParts.map(partCount, part -> reader.readPart(part, partCount));
        return new Matrix.Dense(reader.entries);
    }

    /** Reads an array of any shape, in the order in which it is stored. */
    static double[] readFlat(InputFile file) {
        NpyHeader header = NpyHeader.read(file);
        long count = header.countEntries();
        file.requireMemory(count + " sparse entries", (16.0 + header.itemBytes()) * (double) count);
        if (count > Integer.MAX_VALUE / 8) {
            throw file.createError("an array has " + count + " entries, and the limit is " + Integer.MAX_VALUE / 8);
        }
        if (count == 0) {
            return new double[0];
        }
        NpyReader reader = new NpyReader(file, header, 1, (int) count, false);
        reader.readPart(0, 1);
        return reader.entries[0];
    }

    /** Returns the number of lines that it read. */
    private int readPart(int part, int partCount) {
        int from = (int) ((long) lineCount * part / partCount);
        int to = (int) ((long) lineCount * (part + 1) / partCount);
        int lineBytes = lineLength * header.itemBytes();
        double[][] block = new double[Math.clamp(BLOCK_ENTRIES / lineLength, 1, Math.max(1, to - from))][];
        ByteBuffer bytes = ByteBuffer.allocate(block.length * lineBytes).order(header.order());
        try (InputStream in = file.open()) {
            in.skipNBytes(header.offset() + (long) from * lineBytes);
            for (int first = from; first < to; first += block.length) {
                int count = Math.min(block.length, to - first);
                if (in.readNBytes(bytes.array(), 0, count * lineBytes) < count * lineBytes) {
                    throw new EOFException();
                }
                for (int i = 0; i < count; i++) {
                    block[i] = decodeLine(bytes.position(i * lineBytes));
                    requireFinite(block[i], first + i);
                }
                storeBlock(block, first, count);
            }
            // Reading to the end also verifies a compressed file's checksum.
            if (to == lineCount && in.readNBytes(1).length > 0) {
                throw file.createError("the file holds more entries than its header declares" + NpyHeader.FIX);
            }
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
        return to - from;
    }

    private double[] decodeLine(ByteBuffer bytes) {
        double[] line = new double[lineLength];
        char kind = header.kind();
        int itemBytes = header.itemBytes();
        if (kind == 'f' && itemBytes == Double.BYTES) {
            bytes.asDoubleBuffer().get(line);
        } else {
            for (int i = 0; i < lineLength; i++) {
                line[i] = decodeEntry(bytes, kind, itemBytes);
            }
        }
        return line;
    }

    private static double decodeEntry(ByteBuffer bytes, char kind, int itemBytes) {
        if (kind == 'f') {
            return itemBytes == Float.BYTES ? bytes.getFloat() : Float.float16ToFloat(bytes.getShort());
        }
        long bits = switch (itemBytes) {
            case 1 -> bytes.get();
            case 2 -> bytes.getShort();
            case 4 -> bytes.getInt();
            default -> bytes.getLong();
        };
        return (double) bits + (kind == 'i' || bits >= 0 ? 0 : Math.scalb(1.0, 8 * itemBytes));
    }

    private void requireFinite(double[] line, int lineIndex) {
        // Zero times an entry is NaN only if it is not finite, and the solver needs this loop compiled anyway.
        if (Vectors.dot(line, zeros) == 0) {
            return;
        }
        for (int i = 0; i < line.length; i++) {
            if (!Double.isFinite(line[i])) {
                int row = isColumnMajor ? i : lineIndex;
                int column = isColumnMajor ? lineIndex : i;
                throw file.createError("the entry in row " + (row + 1) + ", column " + (column + 1) + " is " + line[i]
                        + "; every entry must be a finite number");
            }
        }
    }

    private void storeBlock(double[][] block, int first, int count) {
        if (!isColumnMajor) {
            System.arraycopy(block, 0, entries, first, count);
            return;
        }
        for (int row = 0; row < lineLength; row++) {
            for (int i = 0; i < count; i++) {
                entries[row][first + i] = block[i][row];
            }
        }
    }
}
