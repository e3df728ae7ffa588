package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads nested lists as NumPy, Python, JSON and MATLAB print them: each innermost pair of brackets is a row. */
final class BracketRowReader implements RowReader {
    private final InputFile file;
    private final Reader reader;
    private final Row row;
    private final StringBuilder token = new StringBuilder();
    private long line = 1;
    private long lastFlatRowLine;
    private int depth;

    BracketRowReader(InputFile file) {
        this.file = file;
        reader = new BufferedReader(new InputStreamReader(file.open(), StandardCharsets.UTF_8));
        row = new Row(file, DecimalMark.POINT);
    }

    @Override
    public @Nullable Row next() {
        row.reset(line);
        for (int c = readCharacter(); c >= 0; c = readCharacter()) {
            if (consume((char) c) && row.size() > 0) {
                row.dropTrailingEmptyCells();
                return row;
            }
        }
        if (depth > 0) {
            throw file.createError(line, "the file ends inside a bracket; save the whole array");
        }
        return null;
    }

    /** Returns whether the character ends a row. */
    private boolean consume(char c) {
        switch (c) {
            case '[', '(' -> openBracket();
            case ']', ')' -> {
                endCell();
                requireOneFlatRowPerLine();
                depth = Math.max(0, depth - 1);
                return true;
            }
            case '\'', '"' -> readUntil(c);
            case ',', ' ', '\t', '\r', '\ufeff' -> endCell();
            case ';', '\n' -> {
                endCell();
                // NumPy wraps a long row inside its own brackets.
                return c == ';' || depth < 2;
            }
            default -> append(c);
        }
        return false;
    }

    private void openBracket() {
        // NumPy 2 prints a scalar as np.float64(1.5).
        boolean isScalar = depth > 0 && token.indexOf("np.") == 0;
        boolean isCall = !token.isEmpty() && depth == 0;
        token.setLength(0);
        if (isScalar) {
            readUntil(')');
            token.replace(0, token.length(), token.toString().replace("'", ""));
        } else if (row.size() > 0) {
            throw file.createError(line, "a bracket opens inside a row; write each row as one flat list");
        } else if (!isCall) {
            depth++;
        }
    }

    private void requireOneFlatRowPerLine() {
        if (depth == 1 && row.size() > 0) {
            if (lastFlatRowLine == line) {
                throw file.createError(
                        line, "the line has several lists but no enclosing bracket; write one row on each line");
            }
            lastFlatRowLine = line;
        }
    }

    private void readUntil(char end) {
        for (int c = readCharacter(); c >= 0 && c != end; c = readCharacter()) {
            append((char) c);
        }
    }

    private void append(char c) {
        if (token.length() == Row.MAX_CHARACTERS) {
            throw file.createError(
                    line, "a cell has more than " + Row.MAX_CHARACTERS + " characters; check the quotes");
        }
        token.append(c);
    }

    /** Words outside the brackets, such as dtype=int32, are not cells. */
    private void endCell() {
        if (!token.isEmpty() && (depth > 0 || Numbers.isNumberLike(token.toString()))) {
            if (depth == 0) {
                throw file.createError(
                        line,
                        Messages.quote(token.toString()) + " is outside the brackets; write each row as one list");
            }
            if (row.size() == 0) {
                row.reset(line);
            }
            row.addCell(token.toString());
        }
        token.setLength(0);
    }

    private int readCharacter() {
        try {
            int c = reader.read();
            line += c == '\n' ? 1 : 0;
            return c;
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException failure) {
            throw file.createReadError(failure);
        }
    }
}
