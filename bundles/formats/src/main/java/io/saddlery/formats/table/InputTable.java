package io.saddlery.formats.table;

import io.saddlery.formats.DecimalMark;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A table in any storage format, with its first rows in memory for finding the header and the columns' roles. */
public final class InputTable {
    private static final int MAX_HEAD_ROWS = 200;
    private static final int HEAD_CHARACTERS = 1 << 16;

    /** Enough for a title, a header and some data, however long the lines are. */
    private static final int MIN_HEAD_ROWS = 6;

    private final InputFile file;
    private final RowSource source;
    private final DecimalMark mark;
    private final List<Row> head = new ArrayList<>();
    private final boolean isHeadComplete;

    private InputTable(InputFile file, RowSource source, DecimalMark requestedMark) {
        this.file = file;
        this.source = source;
        isHeadComplete = readHead(requestedMark);
        if (head.isEmpty()) {
            throw file.createError("the file has no rows; save it again");
        }
        boolean isDetectable = requestedMark == DecimalMark.AUTO && isText();
        mark = isDetectable ? detectDecimalMark() : requestedMark;
        for (int i = 0; mark != requestedMark && i < head.size(); i++) {
            head.set(i, head.get(i).copy(mark));
        }
    }

    /** Opens a text table, a workbook's sheet or a Parquet file, as its first bytes show. */
    public static InputTable open(InputFile file, DecimalMark mark, Optional<String> sheet) {
        List<String> entries = file.listEntries();
        if (entries.contains(BinarySources.WORKBOOK_ENTRY)) {
            return new InputTable(file, BinarySources.openWorkbook(file, sheet), DecimalMark.AUTO);
        }
        if (!entries.isEmpty()) {
            throw file.createError(
                    "the archive holds several files (" + Messages.quoteSome(entries) + "); extract the table");
        }
        if (file.hasSignature("par1") && file.matchesFormat("par1\u0015", ".parquet")) {
            return new InputTable(file, BinarySources.openParquet(file), DecimalMark.AUTO);
        }
        return new InputTable(file, new TextSource(file, Dialect.detect(file)), mark);
    }

    /** Returns whether the head holds every row. */
    private boolean readHead(DecimalMark requestedMark) {
        try (RowReader rows = source.open(requestedMark)) {
            long characterCount = 0;
            for (Row row = rows.next(); row != null; row = rows.next()) {
                head.add(row.copy(requestedMark));
                characterCount += row.countCharacters() + row.size();
                boolean isEnough = head.size() >= MIN_HEAD_ROWS && characterCount > HEAD_CHARACTERS;
                if (isEnough || head.size() == MAX_HEAD_ROWS || characterCount > Row.MAX_CHARACTERS) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the mark that most numbers show, or AUTO if no cell has a comma or two points, or the vote is tied. */
    private DecimalMark detectDecimalMark() {
        boolean isInDoubt = false;
        for (Row row : head) {
            isInDoubt |= row.hasCommaOrTwoPoints();
        }
        int votes = 0;
        for (int i = 0; isInDoubt && i < head.size(); i++) {
            for (String cell : head.get(i).getTexts(0, Math.min(head.get(i).size(), 1000))) {
                votes += Numbers.voteForComma(cell);
            }
        }
        if (votes == 0) {
            return DecimalMark.AUTO;
        }
        return votes > 0 ? DecimalMark.COMMA : DecimalMark.POINT;
    }

    /** Returns this table with its rows passed through a filter that keeps their number. */
    public InputTable transform(UnaryOperator<RowReader> filter) {
        return new InputTable(file, new FilteredSource(source, filter), DecimalMark.POINT);
    }

    private record FilteredSource(RowSource source, UnaryOperator<RowReader> filter) implements RowSource {
        @Override
        public RowReader open(DecimalMark mark) {
            return filter.apply(source.open(mark));
        }

        @Override
        public double boundRowCount(int cellCount) {
            return source.boundRowCount(cellCount);
        }

        @Override
        public long countRows(long limit) {
            return source.countRows(limit);
        }
    }

    public InputFile getFile() {
        return file;
    }

    /** Returns the first rows. */
    public List<Row> getHead() {
        return head;
    }

    public boolean isHeadComplete() {
        return isHeadComplete;
    }

    /** Returns whether the format stores column names, which then are the first row. */
    public boolean declaresHeader() {
        return source.declaresHeader();
    }

    public boolean declaresLabels() {
        return source.declaresLabels();
    }

    public boolean isText() {
        return source instanceof TextSource;
    }

    public boolean isSeparatedBy(char separator) {
        return source instanceof TextSource text && text.dialect().separator() == separator;
    }

    /** Returns a row that is data if any is: it lies past the titles, and has the most common width there. */
    public Row findTypicalRow() {
        List<Row> later = head.subList(head.size() / 2, head.size());
        Map<Integer, Integer> counts = new HashMap<>();
        Row best = later.getFirst();
        int bestCount = 0;
        for (Row row : later) {
            int count = counts.getOrDefault(row.size(), 0) + 1;
            counts.put(row.size(), count);
            if (count > bestCount || (count == bestCount && row.size() > best.size())) {
                bestCount = count;
                best = row;
            }
        }
        return best;
    }

    /**
     * Returns the index in the head at which the numbers start. Metadata such as "Rows, 12" is skipped only where it
     * cannot be a short row of the table, which must be rejected and not lost.
     */
    public int findFirstNumericRow() {
        if (declaresHeader() && head.size() > 1) {
            return 1;
        }
        Row typical = findTypicalRow();
        int shortRow = -1;
        for (int i = 0; i < head.size(); i++) {
            Row row = head.get(i);
            boolean isShort = row.size() < typical.size();
            if (!row.isMostlyNumbers() && Double.isNaN(row.parseFormatted(0)) && !row.hasNumbersLike(typical)) {
                shortRow = isShort ? shortRow : -1;
            } else if (isShort && row.isText(0)) {
                shortRow = shortRow < 0 && typical.isText(0) ? i : shortRow;
            } else {
                return shortRow < 0 || row.isEmpty(0) ? i : shortRow;
            }
        }
        throw file.createError("no row of numbers was found" + (head.size() > 1 ? " near the top" : "")
                + "; check that the file holds a table");
    }

    /** Returns the nearest row above the data that has the width and distinct names, which a row of units lacks. */
    public Optional<Row> findHeader(int firstDataRow, int width) {
        Optional<Row> nearest = Optional.empty();
        for (int i = firstDataRow - 1; i >= 0; i--) {
            Row row = head.get(i);
            if (row.size() == width && new HashSet<>(row.getTexts(0, width)).size() == width) {
                return Optional.of(row);
            }
            nearest = nearest.isEmpty() && row.size() == width ? Optional.of(row) : nearest;
        }
        return nearest;
    }

    /** Reads from a row of the head on. */
    public RowReader openRows(int firstRow) {
        return source.open(mark).skipRows(firstRow);
    }

    /** Returns whether {@link #openPart} works. */
    public boolean isSplittable() {
        return file.isPlain()
                && source instanceof TextSource text
                && !text.dialect().isBracketed();
    }

    /** Reads one of several ranges of whole lines. Its line numbers count from the start of the range. */
    public RowReader openPart(int part, int partCount) {
        Dialect dialect = ((TextSource) source).dialect().withDecimalMark(mark);
        return new CsvRowReader(file, dialect, LineRangeStream.of(file, part, partCount));
    }

    /** Rejects a table that the heap cannot hold, before it is read. */
    public void requireMemory(int cellCount, double bytesPerRow) {
        if (!MemoryCheck.canAllocate(source.boundRowCount(cellCount) * bytesPerRow)) {
            long rowCount =
                    source.countRows((long) ((double) Runtime.getRuntime().maxMemory() / bytesPerRow));
            file.requireMemory(
                    "about " + rowCount + " rows of " + cellCount + " cells", (double) rowCount * bytesPerRow);
        }
    }
}
