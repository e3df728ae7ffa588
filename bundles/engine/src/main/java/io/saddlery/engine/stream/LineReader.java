package io.saddlery.engine.stream;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines with low latency. Unlike {@code BufferedReader}, it truncates a line soon after a maximum length. */
final class LineReader {
    private static final long SPIN_NANOS = 100_000;

    private final Reader in;
    private final int maxLength;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;

    LineReader(Reader in, int maxLength) {
        this.in = in;
        this.maxLength = maxLength;
    }

    /** Returns the next line, or null at the end of the input. A truncated line is still longer than the maximum. */
    @Nullable
    String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        while (true) {
            if (position == limit) {
                spinUntilReady();
                position = 0;
                limit = Math.max(0, in.read(buffer));
                if (limit == 0) {
                    return line.isEmpty() ? null : line.toString();
                }
            }
            int start = position;
            while (position < limit && buffer[position] != '\n') {
                position++;
            }
            if (line.length() <= maxLength) {
                line.append(buffer, start, position - start);
            }
            if (position < limit) {
                position++;
                return line.toString();
            }
        }
    }

    /** A client in a tight loop replies sooner than a blocked thread can be woken. */
    private void spinUntilReady() throws IOException {
        long start = System.nanoTime();
        while (!in.ready() && System.nanoTime() - start < SPIN_NANOS) {
            Thread.onSpinWait();
        }
    }
}
