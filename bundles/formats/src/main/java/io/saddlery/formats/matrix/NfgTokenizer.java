package io.saddlery.formats.matrix;

import io.saddlery.api.BadInput;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Splits a Gambit file into tokens, braces and quoted strings. Commas count as white space. */
final class NfgTokenizer {
    private static final int MAX_BYTES = 1 << 30;

    private final InputFile file;
    private final String text;
    private int position;
    private long line = 1;

    NfgTokenizer(InputFile file) {
        this.file = file;
        file.requireMemory("a game of " + Messages.formatBytes((double) file.getSize()), 12.0 * file.getSize());
        if (file.getSize() > MAX_BYTES) {
            throw file.createError("the file has " + Messages.formatBytes((double) file.getSize())
                    + ", and the limit for a Gambit file is 1 GB; save the payoffs as .npy");
        }
        try (InputStream in = file.open()) {
            text = new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
        position = text.startsWith("\ufeff") ? 1 : 0;
    }

    /** Skips white space, and returns whether the input has ended. */
    boolean isAtEnd() {
        long lines = 0;
        for (; position < text.length() && isSpace(text.charAt(position)); position++) {
            lines += endsLine(position) ? 1 : 0;
        }
        line += position < text.length() ? lines : 0;
        return position == text.length();
    }

    private static boolean isSpace(char c) {
        return c == ',' || Character.isWhitespace(c);
    }

    private boolean endsLine(int index) {
        return text.charAt(index) == '\n' || (text.charAt(index) == '\r' && !text.startsWith("\n", index + 1));
    }

    boolean isNext(char c) {
        return !isAtEnd() && text.charAt(position) == c;
    }

    /** Consumes the character if it is next. */
    boolean skipIfNext(char c) {
        boolean found = isNext(c);
        position += found ? 1 : 0;
        return found;
    }

    void expect(char c, String description) {
        if (!skipIfNext(c)) {
            throw createSyntaxError(description);
        }
    }

    String readString(String description) {
        expect('"', description + " in quotes");
        StringBuilder content = new StringBuilder();
        long openingLine = line;
        for (; position < text.length() && text.charAt(position) != '"'; position++) {
            line += endsLine(position) ? 1 : 0;
            position += text.startsWith("\\\"", position) || text.startsWith("\\\\", position) ? 1 : 0;
            content.append(text.charAt(position));
        }
        if (position++ == text.length()) {
            throw file.createError(openingLine, "the quote that opens " + description + " is never closed; close it");
        }
        return content.toString();
    }

    String readToken(String description) {
        int from = isAtEnd() ? text.length() : position;
        while (position < text.length()
                && !isSpace(text.charAt(position))
                && "{}\"".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        if (position == from) {
            throw createSyntaxError(description);
        }
        return text.substring(from, position);
    }

    private BadInput createSyntaxError(String description) {
        String found =
                isAtEnd() ? "the file ends" : Messages.quote(text.substring(position, position + 1)) + " was found";
        return createError(found + " where " + description + " is expected");
    }

    BadInput createError(String problem) {
        return file.createError(line, problem);
    }
}
