package io.saddlery.formats.table;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/** One of several ranges of whole lines that together make up a file. */
final class LineRangeStream extends InputStream {
    private final InputStream in;
    private long remaining;

    private LineRangeStream(InputStream in, long length) {
        this.in = in;
        remaining = length;
    }

    static InputStream of(InputFile file, int part, int partCount) {
        try {
            long from = part == 0 ? 0 : findLineEnd(file, file.getSize() * part / partCount);
            long to = findLineEnd(file, file.getSize() * (part + 1) / partCount);
            return new LineRangeStream(open(file, from), to - from);
        } catch (IOException e) {
            throw file.createReadError(e);
        }
    }

    private static InputStream open(InputFile file, long position) throws IOException {
        InputStream in = file.open();
        in.skipNBytes(position);
        return new BufferedInputStream(in, 1 << 16);
    }

    private static long findLineEnd(InputFile file, long position) throws IOException {
        try (InputStream in = open(file, position)) {
            long next = position;
            for (int b = in.read(); b >= 0 && b != '\n' && b != '\r'; b = in.read()) {
                next++;
            }
            return next;
        }
    }

    @Override
    public int read() throws IOException {
        return remaining-- > 0 ? in.read() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = remaining > 0 ? in.read(buffer, offset, (int) Math.min(length, remaining)) : -1;
        remaining -= Math.max(count, 0);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
