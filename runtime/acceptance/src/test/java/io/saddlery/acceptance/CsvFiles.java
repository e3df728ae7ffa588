package io.saddlery.acceptance;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads the CSV files of a results directory. */
final class CsvFiles {
    private CsvFiles() {}

    /** Returns each row's cells by column name. */
    static List<Map<String, String>> readRows(Path file) throws IOException {
        try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
            return reader.stream().map(NamedCsvRecord::getFieldsAsMap).toList();
        }
    }

    static List<String> readColumn(Path file, String column) throws IOException {
        return readRows(file).stream()
                .map(row -> row.getOrDefault(column, "absent"))
                .toList();
    }
}
