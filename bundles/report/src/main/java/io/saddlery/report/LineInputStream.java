package io.saddlery.report;

import java.io.IOException;
import java.io.InputStream;

/** Presents one line of a stream at a time, without its line feed, so that a long line need not be held in memory. */
final class LineInputStream extends InputStream {
    private final InputStream source;
    private boolean isAtLineEnd;
    private long byteCount;
    private long completeLineBytes;

    /** Wraps a stream that supports marks. */
    LineInputStream(InputStream source) {
        this.source = source;
    }

    @Override
    public int read() throws IOException {
        byte[] single = new byte[1];
        return read(single, 0, 1) < 1 ? -1 : single[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (isAtLineEnd) {
            return -1;
        }
        source.mark(length);
        int count = source.read(buffer, offset, length);
        for (int i = 0; i < count; i++) {
            if (buffer[offset + i] == '\n') {
                source.reset();
                source.skipNBytes(i + 1L);
                isAtLineEnd = true;
                byteCount += i + 1;
                completeLineBytes = byteCount;
                return i == 0 ? -1 : i;
            }
        }
        byteCount += Math.max(0, count);
        return count;
    }

    /** Returns whether the current line has been read up to a line feed. */
    boolean isAtLineEnd() {
        return isAtLineEnd;
    }

    void startNextLine() {
        isAtLineEnd = false;
    }

    /** Returns the number of bytes up to and including the last line feed that has been read. */
    long getCompleteLineBytes() {
        return completeLineBytes;
    }
}
