package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import java.io.IOException;
import java.io.InputStream;

/** The rows of a text file. */
record TextSource(InputFile file, Dialect dialect) implements RowSource {
    @Override
    public RowReader open(DecimalMark mark) {
        return dialect.isBracketed()
                ? new BracketRowReader(file)
                : new CsvRowReader(file, dialect.withDecimalMark(mark));
    }

    @Override
    public double boundRowCount(int cellCount) {
        return file.isSizeExact() ? (double) file.getSize() / cellCount : Double.POSITIVE_INFINITY;
    }

    @Override
    public long countRows(long limit) {
        byte[] block = new byte[1 << 16];
        long lineCount = 0;
        long byteCount = 0;
        boolean isInLine = false;
        try (InputStream in = file.open()) {
            for (int length = in.read(block); length > 0; length = in.read(block)) {
                for (int i = 0; i < length; i++) {
                    boolean endsLine =
                            block[i] == '\n' || block[i] == '\r' || (block[i] == ']' && dialect.isBracketed());
                    lineCount += isInLine && endsLine ? 1 : 0;
                    isInLine = !endsLine;
                }
                byteCount += length;
                file.requireSizeLimit(byteCount);
                if (lineCount > limit) {
                    return Math.max(
                            lineCount, Math.round((double) lineCount * (double) file.getSize() / (double) byteCount));
                }
            }
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
        return lineCount;
    }
}
