package io.saddlery.formats;

import io.saddlery.api.Matrix;
import io.saddlery.formats.sample.LibsvmReader;
import io.saddlery.formats.sample.SampleTableReader;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Examples of two classes, from a table or a LIBSVM file.
 *
 * @param features one row for each example: dense from a table, and sparse from LIBSVM
 * @param labels −1 for the first class and +1 for the second
 * @param featureNames empty if the file has none
 * @param classes the two labels, with the smaller number or the word that sorts earlier first
 */
public record Samples(Matrix features, double[] labels, List<String> featureNames, List<String> classes) {
    public static Samples read(Path path) {
        return read(path, Optional.empty(), DecimalMark.AUTO);
    }

    public static Samples read(Path path, Optional<String> label, DecimalMark decimal) {
        return read(path, label, decimal, Optional.empty());
    }

    /**
     * Reads either format.
     *
     * @param label a table's column of classes, by name or by number from 1; needed if several columns could be it
     * @param sheet a workbook's sheet; needed if several hold tables
     */
    public static Samples read(Path path, Optional<String> label, DecimalMark decimal, Optional<String> sheet) {
        InputFile file = InputFile.of(path);
        InputTable table = InputTable.open(file, decimal, sheet);
        return table.isText() && LibsvmReader.recognises(file)
                ? LibsvmReader.read(file)
                : SampleTableReader.read(table, label);
    }
}
