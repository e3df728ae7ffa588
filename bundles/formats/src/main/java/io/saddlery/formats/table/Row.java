package io.saddlery.formats.table;

import io.saddlery.api.BadInput;
import io.saddlery.formats.DecimalMark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The trimmed cells of one row. A cell past the end is empty. A reader reuses its instance, so copy a row to keep it. */
public final class Row {
    public static final int MAX_CHARACTERS = 1 << 24;

    private final InputFile file;
    private final DecimalMark mark;
    private char[] chars = new char[256];
    private int[] starts = new int[32];
    private int size;
    private int sizeWithEmptyCells;
    private long line;

    public Row(InputFile file, DecimalMark mark) {
        this.file = file;
        this.mark = mark;
    }

    public void reset(long lineNumber) {
        line = lineNumber;
        size = 0;
    }

    public void addCell(char[] buffer, int from, int to) {
        int first = from;
        int end = to;
        while (first < end && isPadding(buffer[first])) {
            first++;
        }
        while (first < end && isPadding(buffer[end - 1])) {
            end--;
        }
        int used = starts[size] + end - first;
        if (used > chars.length || size + 1 == starts.length) {
            grow(used);
        }
        System.arraycopy(buffer, first, chars, starts[size], end - first);
        starts[++size] = used;
    }

    public void addCell(String text) {
        addCell(text.toCharArray(), 0, text.length());
    }

    private static boolean isPadding(char c) {
        return c == ' ' || c == '\t' || c == '\u00a0';
    }

    private void grow(int used) {
        if (used > MAX_CHARACTERS || size > InputFile.MAX_DENSE_SIDE) {
            throw createError("a line may have " + InputFile.MAX_DENSE_SIDE + " cells and " + MAX_CHARACTERS
                    + " characters, and this one has more; check the line ends");
        }
        if (used > chars.length) {
            chars = Arrays.copyOf(chars, Math.min(2 * used, MAX_CHARACTERS));
        }
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, Math.min(2 * size, InputFile.MAX_DENSE_SIDE + 1) + 1);
        }
    }

    public void dropTrailingEmptyCells() {
        sizeWithEmptyCells = size;
        while (size > 0 && isEmpty(size - 1)) {
            size--;
        }
    }

    /** Lets {@link #requireWidth} take any missing cells at the end as empty. */
    void allowAnyWidth() {
        sizeWithEmptyCells = Integer.MAX_VALUE;
    }

    public Row copy(DecimalMark decimal) {
        Row copy = new Row(file, decimal);
        copy.chars = Arrays.copyOf(chars, countCharacters());
        copy.starts = Arrays.copyOf(starts, size + 1);
        copy.size = size;
        copy.sizeWithEmptyCells = sizeWithEmptyCells;
        copy.line = line;
        return copy;
    }

    public long line() {
        return line;
    }

    public int size() {
        return size;
    }

    /** Returns the number of cells, including the empty ones at the end. */
    public int sizeWithEmptyCells() {
        return sizeWithEmptyCells;
    }

    public int countCharacters() {
        return starts[size];
    }

    public boolean isEmpty(int cell) {
        return cell >= size || starts[cell] == starts[cell + 1];
    }

    public boolean startsWith(char c) {
        return !isEmpty(0) && chars[0] == c;
    }

    public String getText(int cell) {
        return cell >= size ? "" : new String(chars, starts[cell], starts[cell + 1] - starts[cell]);
    }

    public List<String> getTexts(int from, int to) {
        List<String> texts = new ArrayList<>();
        for (int cell = from; cell < to; cell++) {
            texts.add(getText(cell));
        }
        return texts;
    }

    /** Returns the first cell whose {@link HeaderNames#toKey key} is one of these, or −1. */
    public int findKey(Set<String> keys) {
        for (int cell = 0; cell < size; cell++) {
            if (keys.contains(HeaderNames.toKey(getText(cell)))) {
                return cell;
            }
        }
        return -1;
    }

    /** Returns whether a number in this row could have a decimal comma. */
    public boolean hasCommaOrTwoPoints() {
        for (int cell = 0; cell < size; cell++) {
            String text = getText(cell);
            if (text.indexOf(',') >= 0 || text.indexOf('.') != text.lastIndexOf('.')) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cell's number in the notation of programming languages, or NaN. */
    public double parsePlain(int cell) {
        return cell >= size ? Double.NaN : Numbers.parsePlain(chars, starts[cell], starts[cell + 1]);
    }

    /** Returns the cell's number in any notation of {@link Numbers#parseFormatted}, or NaN. */
    public double parseFormatted(int cell) {
        if (isEmpty(cell) || Character.isLetter(chars[starts[cell + 1] - 1]) || startsWithYear(cell)) {
            return Double.NaN;
        }
        double value = mark == DecimalMark.COMMA ? parseWithDecimalComma(cell) : parsePlain(cell);
        return Double.isNaN(value) ? Numbers.parseFormatted(getText(cell), mark) : value;
    }

    /** Lets an ISO date skip the patterns of {@link Numbers#parseFormatted}. */
    private boolean startsWithYear(int cell) {
        int hyphen = starts[cell] + 4;
        return hyphen < starts[cell + 1] && chars[hyphen] == '-' && Character.isDigit(chars[hyphen - 1]);
    }

    /** Returns whether a numeric cell says more than its value: a code such as 007, a date such as 1/2024, or 5%. */
    boolean hasSignificantSpelling(int cell) {
        int start = starts[cell];
        int end = starts[cell + 1];
        boolean isSignificant = chars[end - 1] == '%'
                || (end - start > 1 && chars[start] == '0' && Character.isDigit(chars[start + 1]));
        for (int i = start + 1; i < Math.min(end, start + 5); i++) {
            isSignificant |= chars[i] == '/';
        }
        return isSignificant;
    }

    private double parseWithDecimalComma(int cell) {
        String text = getText(cell);
        return text.indexOf('.') < 0 ? Numbers.parsePlain(text.replace(',', '.')) : Double.NaN;
    }

    /** As {@link #parseFormatted}, but rejects a cell that is not a finite number. */
    public double requireNumber(int cell) {
        double value = parseFormatted(cell);
        if (Double.isNaN(value)) {
            throw createNumberError(cell);
        }
        return value;
    }

    /** Returns the numbers of all cells but one, which is −1 for none. */
    public double[] requireNumbersExcept(int skippedCell) {
        double[] numbers = new double[skippedCell < 0 ? size : size - 1];
        int count = 0;
        for (int cell = 0; cell < size; cell++) {
            if (cell != skippedCell) {
                numbers[count++] = requireNumber(cell);
            }
        }
        return numbers;
    }

    private BadInput createNumberError(int cell) {
        return createError(describeNonNumber(getText(cell), cell));
    }

    static String describeNonNumber(String text, int cell) {
        String column = "column " + (cell + 1);
        if (text.isEmpty()) {
            return column + " is empty; fill it in";
        }
        if (Numbers.isNumberWithEitherMark(text)) {
            return "it is unclear whether " + Messages.quote(text) + " in " + column
                    + " has a decimal mark or a thousands separator; set 'decimal' to point or comma";
        }
        return Messages.quote(text) + " in " + column + " is not a finite number; correct it";
    }

    /** Returns whether the cell holds text, as opposed to a number, a non-finite number or nothing. */
    public boolean isText(int cell) {
        return !isEmpty(cell) && Double.isNaN(parseFormatted(cell)) && !Numbers.isNumberLike(getText(cell));
    }

    /** Returns whether at least half of the filled cells are numbers, ignoring a first cell that may be a label. */
    public boolean isMostlyNumbers() {
        int numberCount = 0;
        int textCount = 0;
        for (int cell = size > 1 ? 1 : 0; cell < size; cell++) {
            if (isText(cell)) {
                textCount++;
            } else if (!isEmpty(cell)) {
                numberCount++;
            }
        }
        return numberCount > 0 && numberCount >= textCount;
    }

    boolean hasNumber() {
        return IntStream.range(0, size).anyMatch(cell -> !Double.isNaN(parseFormatted(cell)));
    }

    /** Returns whether this row has numbers in the same cells as another that has some. */
    boolean hasNumbersLike(Row other) {
        return size == other.size
                && IntStream.range(0, size)
                        .allMatch(
                                cell -> Double.isNaN(parseFormatted(cell)) == Double.isNaN(other.parseFormatted(cell)))
                && hasNumber();
    }

    public void requireSize(int cells, Row reference) {
        if (size != cells) {
            requireWidth(cells, reference);
            throw createNumberError(size);
        }
    }

    /** As {@link #requireSize}, but the last cells may be empty. */
    public void requireWidth(int cells, Row reference) {
        if (size > cells || sizeWithEmptyCells < cells) {
            throw createError("this row has " + size + (size == 1 ? " cell" : " cells") + " where line "
                    + reference.line + " has " + cells + "; give every row the same number of cells");
        }
    }

    public BadInput createError(String problem) {
        return file.createError(line, problem);
    }
}
