package io.saddlery.formats.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.saddlery.api.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the rows of delimited text. */
public final class CsvRowReader implements RowReader {
    /** Above the rows of a spreadsheet, whose export may keep them all. */
    private static final int MAX_SKIPPED_LINES = 2_000_000;

    private final InputFile file;
    private final Row row;
    private final boolean isSpaceSeparated;
    private final CsvReader<Row> reader;
    private final Iterator<Row> records;
    private boolean isFirstCellQuoted;

    /** Opens a file of space-separated tokens without quotes, such as MatrixMarket or LIBSVM. */
    public static RowReader openTokens(InputFile file) {
        return new CsvRowReader(file, Dialect.TOKENS);
    }

    CsvRowReader(InputFile file, Dialect dialect) {
        this(file, dialect, file.open());
    }

    /** Reads part of the file, with line numbers that count from the start of that part. */
    CsvRowReader(InputFile file, Dialect dialect, InputStream bytes) {
        this.file = file;
        row = new Row(file, dialect.mark());
        isSpaceSeparated = dialect.isSpaceSeparated();
        reader = CsvReader.builder()
                .fieldSeparator(dialect.separator())
                .quoteCharacter(dialect.quote())
                .trimWhitespacesAroundQuotes(dialect.hasPaddedQuotes())
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .detectBomHeader(true)
                .skipEmptyLines(false)
                .maxBufferSize(Row.MAX_CHARACTERS)
                .build(new CellHandler(), bytes);
        records = reader.iterator();
    }

    @Override
    public @Nullable Row next() {
        try {
            for (int skippedCount = 0; records.hasNext(); skippedCount++) {
                if (skippedCount > MAX_SKIPPED_LINES) {
                    throw row.createError("there are more than " + MAX_SKIPPED_LINES
                            + " comments or empty lines in a row; remove them");
                }
                records.next().dropTrailingEmptyCells();
                if (row.size() > 0 && !isComment()) {
                    return row;
                }
            }
            return null;
        } catch (UncheckedIOException e) {
            throw file.createReadError(Objects.requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw file.createReadError(Objects.requireNonNull(failure.getCause()));
            }
            throw e.getCause() instanceof BadInput bad
                    ? bad
                    : row.createError("a quoted cell is not closed properly, or the line has more than "
                            + Row.MAX_CHARACTERS + " characters; check its quotes and its end");
        }
    }

    /** A label may start with #, so a comment needs a space after it and no quotes. Code fences come with pasted tables. */
    private boolean isComment() {
        if (row.startsWith('#') && !(isFirstCellQuoted && row.size() > 1)) {
            return row.getText(0).startsWith("# ")
                    || (row.getText(0).length() == 1 && (isSpaceSeparated || row.size() == 1));
        }
        return row.startsWith('`') && row.getText(0).startsWith("```");
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw file.createReadError(e);
        }
    }

    /** Takes cells straight from the parser's buffer, so that numbers never become strings. */
    private final class CellHandler extends AbstractBaseCsvCallbackHandler<Row> {
        @Override
        protected void handleBegin(long line) {
            row.reset(line);
        }

        @Override
        protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
            isFirstCellQuoted = index == 0 ? quoted : isFirstCellQuoted;
            if (quoted || !isSpaceSeparated) {
                row.addCell(buffer, offset, offset + length);
            } else {
                addTokens(buffer, offset, offset + length);
            }
        }

        private void addTokens(char[] buffer, int from, int to) {
            int start = from;
            for (int i = from; i <= to; i++) {
                if (i == to || buffer[i] == '\t') {
                    if (i > start) {
                        row.addCell(buffer, start, i);
                    }
                    start = i + 1;
                }
            }
        }

        @Override
        protected Row buildRecord() {
            return row;
        }
    }
}
