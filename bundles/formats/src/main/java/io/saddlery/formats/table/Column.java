package io.saddlery.formats.table;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One column of a table's data rows: its cells as numbers, and as text where a number would lose the spelling. */
public final class Column {
    /** The heap that a cell takes, with room for growth and for some text. */
    public static final int CELL_BYTES = 24;

    private final int position;
    private final Optional<String> name;
    private double[] values = new double[16];
    private @Nullable String[] texts = new String[0];
    private int size;
    private int numberCount;
    private int missingCount;

    /**
     * Creates an empty column.
     *
     * @param position the index of its cell in each row
     * @param name its header cell, if the table has a header
     */
    public Column(int position, Optional<String> name) {
        this.position = position;
        this.name = name;
    }

    /** Appends this column's cell of a row. */
    public void add(Row row) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        double value = row.parseFormatted(position);
        values[size] = value;
        numberCount += Double.isNaN(value) ? 0 : 1;
        if (row.isEmpty(position)) {
            missingCount++;
        } else if (Double.isNaN(value) || row.hasSignificantSpelling(position)) {
            String text = row.getText(position);
            missingCount += Double.isNaN(value) && Numbers.isMissing(text) ? 1 : 0;
            texts = texts.length < values.length ? Arrays.copyOf(texts, values.length) : texts;
            // Long tables repeat a date or a ticker in consecutive rows.
            texts[size] = size > 0 && text.equals(texts[size - 1]) ? texts[size - 1] : text;
        }
        size++;
    }

    public int getPosition() {
        return position;
    }

    public Optional<String> getName() {
        return name;
    }

    /** Returns the quoted name, or the number from 1, for a message. */
    public String describe() {
        return name.filter(text -> !text.isEmpty()).map(Messages::quote).orElse("column " + (position + 1));
    }

    public static String describeSome(List<Column> columns) {
        return Messages.listSome(columns.stream().map(Column::describe).toList());
    }

    public int size() {
        return size;
    }

    public int countNumbers() {
        return numberCount;
    }

    public int countMissing() {
        return missingCount;
    }

    /** Returns the cell's number, or NaN. */
    public double getValue(int row) {
        return values[row];
    }

    public double[] copyValues() {
        return Arrays.copyOf(values, size);
    }

    public String getText(int row) {
        String text = row < texts.length ? texts[row] : null;
        if (text != null || Double.isNaN(values[row])) {
            return text == null ? "" : text;
        }
        long integer = (long) values[row];
        return (double) integer == values[row] ? Long.toString(integer) : Double.toString(values[row]);
    }

    public boolean isMissing(int row) {
        return Double.isNaN(values[row]) && Numbers.isMissing(getText(row));
    }

    public int countDistinct() {
        Set<String> distinct = new HashSet<>();
        for (int row = 0; row < size; row++) {
            distinct.add(getText(row));
        }
        return distinct.size();
    }

    /** Returns whether every cell is an integer. */
    public boolean isIntegral() {
        for (int row = 0; row < size; row++) {
            if (values[row] != Math.rint(values[row])) {
                return false;
            }
        }
        return true;
    }
}
