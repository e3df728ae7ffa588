package io.saddlery.games.tree;

import io.saddlery.api.BadInput;
import io.saddlery.formats.table.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Splits a Gambit .efg file into strings, braces and words. Commas count as white space. Errors have no location. */
final class EfgTokenizer {
    static final int END = -1;

    private static final int MAX_WORD_LENGTH = 2000;
    private static final int MAX_STRING_LENGTH = 1_000_000;

    /** Longer numerators and denominators may overflow a double. */
    private static final int MAX_DOUBLE_LENGTH = 300;

    private final Reader reader;
    private final char[] buffer = new char[1 << 15];
    private final char[] word = new char[MAX_WORD_LENGTH];
    private final StringBuilder text = new StringBuilder();
    private int wordLength;
    private int position;
    private int limit;
    private long line = 1;
    private long tokenLine = 1;

    EfgTokenizer(Reader reader) {
        this.reader = reader;
    }

    /** Returns the line on which the last token that was read starts. */
    long getLine() {
        return tokenLine;
    }

    /** Returns the first character of the next token without consuming it, or {@link #END}. */
    int peek() throws IOException {
        for (int next = peekChar(); ; next = peekChar()) {
            if (next == END || (next > ' ' && next != ',' && next != '\uFEFF')) {
                return next;
            }
            line += next == '\n' ? 1 : 0;
            position++;
        }
    }

    /** Consumes a brace if it is next. */
    boolean accept(char brace) throws IOException {
        if (peek() != brace) {
            return false;
        }
        position++;
        return true;
    }

    /** Consumes a string, and returns its content if {@code keep} is true, or else the empty string. */
    String readString(String expected, boolean keep) throws IOException {
        if (peek() != '"') {
            scanWord(expected);
            throw createMismatchError(expected + " in double quotes");
        }
        tokenLine = line;
        position++;
        text.setLength(0);
        for (int next = peekChar(); next != END; next = peekChar()) {
            position++;
            if (next == '"') {
                return text.isEmpty() ? "" : text.toString();
            }
            if (next == '\\' && peekChar() == '"') {
                next = buffer[position++];
            }
            line += next == '\n' ? 1 : 0;
            if (keep && text.append((char) next).length() > MAX_STRING_LENGTH) {
                throw new BadInput("a label is longer than the limit of " + MAX_STRING_LENGTH + " characters");
            }
        }
        throw new BadInput("the file is truncated: the string that starts here has no closing quote");
    }

    /** Consumes a word that must be one of {@code choices}, and returns it. */
    String readKeyword(String expected, List<String> choices) throws IOException {
        scanWord(expected);
        int index = choices.indexOf(new String(word, 0, wordLength));
        if (index < 0) {
            throw createMismatchError(expected);
        }
        return choices.get(index);
    }

    /** Consumes an integer that is at least 0. */
    long readIndex(String expected) throws IOException {
        scanWord(expected);
        long value = 0;
        for (int i = 0; i < wordLength; i++) {
            if (word[i] < '0' || word[i] > '9' || value >= Long.MAX_VALUE / 10) {
                throw createMismatchError(expected);
            }
            value = 10 * value + (word[i] - '0');
        }
        return value;
    }

    /** Consumes a decimal or a fraction. */
    double readNumber(String expected) throws IOException {
        scanWord(expected);
        int slash = 0;
        while (slash < wordLength && word[slash] != '/') {
            slash++;
        }
        double value = slash == wordLength ? Numbers.parsePlain(word, 0, slash) : parseFraction(slash);
        if (!Double.isFinite(value)) {
            throw createMismatchError(expected);
        }
        return value;
    }

    private double parseFraction(int slash) {
        if (wordLength <= MAX_DOUBLE_LENGTH) {
            return Numbers.parsePlain(word, 0, slash) / Numbers.parsePlain(word, slash + 1, wordLength);
        }
        try {
            return new BigDecimal(word, 0, slash)
                    .divide(new BigDecimal(word, slash + 1, wordLength - slash - 1), MathContext.DECIMAL128)
                    .doubleValue();
        } catch (NumberFormatException | ArithmeticException _) {
            return Double.NaN;
        }
    }

    /** Reads a word into {@link #word}. A quote or a brace is read as a word of one character. */
    private void scanWord(String expected) throws IOException {
        int next = peek();
        if (next == END) {
            throw new BadInput("the file is truncated: it ends where " + expected + " is expected");
        }
        tokenLine = line;
        wordLength = 0;
        do {
            if (wordLength == word.length) {
                throw createMismatchError(expected);
            }
            word[wordLength++] = buffer[position++];
            next = peekChar();
        } while (next > ' ' && next != ',' && next != '"' && next != '{' && next != '}');
    }

    private BadInput createMismatchError(String expected) {
        return new BadInput(
                "expected " + expected + ", but found '" + new String(word, 0, Math.min(wordLength, 40)) + "'");
    }

    private int peekChar() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, reader.read(buffer));
        }
        return position < limit ? buffer[position] : END;
    }
}
