package io.saddlery.report;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.saddlery.api.BadInput;
import io.saddlery.api.ResultTable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads a table that {@link CsvReports#formatTable} wrote. */
final class CsvInput {
    private CsvInput() {}

    /** Reads at most {@code maxRows} rows, in which the first {@code labelCount} cells are strings. */
    static ResultTable readTable(InputStream in, String name, int labelCount, long maxRows) throws IOException {
        List<String> columns = List.of();
        List<List<String>> labels = new ArrayList<>();
        List<double[]> numbers = new ArrayList<>();
        try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(in)) {
            for (CsvRecord record : reader) {
                if (columns.isEmpty()) {
                    columns = readStrings(record, record.getFieldCount());
                } else if (numbers.size() < maxRows) {
                    double[] row = new double[columns.size() - labelCount];
                    for (int i = 0; i < row.length; i++) {
                        row[i] = Double.parseDouble(record.getField(labelCount + i));
                    }
                    labels.add(readStrings(record, labelCount));
                    numbers.add(row);
                } else {
                    break;
                }
            }
        } catch (CsvParseException | NumberFormatException e) {
            throw new BadInput("row " + (numbers.size() + 1) + " is malformed", e);
        }
        return new ResultTable(name, columns, labels, numbers.toArray(double[][]::new));
    }

    private static List<String> readStrings(CsvRecord record, int count) {
        return record.getFields().stream()
                .limit(count)
                .map(CsvOutput::unescapeText)
                .toList();
    }
}
