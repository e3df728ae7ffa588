package io.saddlery.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Writes CSV in which users' text stays text when a spreadsheet opens it. */
final class CsvOutput {
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final Consumer<List<Object>> rowConsumer;

    private CsvOutput(Consumer<List<Object>> rowConsumer) {
        this.rowConsumer = rowConsumer;
    }

    static AtomicFiles.Content of(Consumer<CsvOutput> rows) {
        return out -> {
            CsvWriter writer =
                    CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
            rows.accept(new CsvOutput(cells -> {
                CsvWriter.CsvWriterRecord record = writer.writeRecord();
                for (Object cell : cells) {
                    writeCells(cell, record);
                }
                record.endRecord();
            }));
            writer.flush();
        };
    }

    /** Returns the rows that {@link #of} would write, with nested lists flattened and no cell converted to text. */
    static List<List<Object>> collectRows(Consumer<CsvOutput> rows) {
        List<List<Object>> collected = new ArrayList<>();
        rows.accept(new CsvOutput(cells -> collected.add(
                cells.stream().flatMap(cell -> TreeValues.asList(cell).stream()).toList())));
        return collected;
    }

    /** Each cell is text, a number, a boolean, or a list or {@code double[]} of those. */
    void writeRow(Object... cells) {
        rowConsumer.accept(Arrays.asList(cells));
    }

    /** Removes the apostrophe that {@link #writeRow} puts before text that starts like a formula. */
    static String unescapeText(String cell) {
        return cell.startsWith("'") && startsFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }

    private static boolean startsFormula(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
    }

    private static void writeCells(Object cell, CsvWriter.CsvWriterRecord record) {
        if (cell instanceof double[] numbers) {
            for (double number : numbers) {
                record.writeField(Json.formatNumber(number));
            }
        } else if (cell instanceof List<?> cells) {
            for (Object inner : cells) {
                record.writeField(formatCell(inner));
            }
        } else {
            record.writeField(formatCell(cell));
        }
    }

    private static String formatCell(Object cell) {
        if (cell instanceof String text) {
            return startsFormula(text) ? "'" + text : text;
        }
        return cell instanceof Double number ? Json.formatNumber(number) : cell.toString();
    }
}
