package io.saddlery.formats.sample;

import io.saddlery.formats.Samples;
import io.saddlery.formats.matrix.SparseMatrixBuilder;
import io.saddlery.formats.table.CsvRowReader;
import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.Messages;
import io.saddlery.formats.table.Numbers;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.RowReader;
import java.util.List;

/** Reads LIBSVM's format: on each line a label, then index:value pairs by ascending index. */
public final class LibsvmReader {
    private final SparseMatrixBuilder entries;
    private final ClassLabels labels;

    /** Indices start at 1, unless one is 0, as scikit-learn writes them. */
    private int firstIndex = 1;

    private int maxIndex;

    private LibsvmReader(InputFile file) {
        labels = new ClassLabels(file);
        entries = new SparseMatrixBuilder(file);
    }

    public static boolean recognises(InputFile file) {
        try (RowReader rows = CsvRowReader.openTokens(file)) {
            Row row = rows.next();
            for (int seen = 0; row != null && seen < 20; seen++) {
                if (!Double.isNaN(row.parsePlain(0)) && row.getText(1).matches("(qid|\\d+):[^:]*")) {
                    return true;
                }
                row = rows.next();
            }
            return false;
        }
    }

    public static Samples read(InputFile file) {
        file.requireMemory("examples of " + Messages.formatBytes((double) file.getSize()), 2.0 * file.getSize());
        LibsvmReader reader = new LibsvmReader(file);
        try (RowReader rows = CsvRowReader.openTokens(file)) {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                if (!row.startsWith('#')) {
                    reader.addExample(row);
                }
            }
        }
        int features = reader.maxIndex + 1 - reader.firstIndex;
        if (features == 0) {
            throw file.createError("no example has a feature; write each as index:value");
        }
        return reader.labels.buildSamples(
                reader.entries.build(reader.labels.size(), features, reader.firstIndex), List.of());
    }

    private void addExample(Row row) {
        if (Double.isNaN(row.parsePlain(0))) {
            throw row.createError(
                    Messages.quote(row.getText(0)) + " is not a label; start each line with a number such as +1");
        }
        int previous = -1;
        for (int cell = row.getText(1).startsWith("qid:") ? 2 : 1; cell < row.size(); cell++) {
            String pair = row.getText(cell);
            if (pair.startsWith("#")) {
                break;
            }
            int colon = pair.indexOf(':');
            double index = Numbers.parsePlain(pair.substring(0, Math.max(colon, 0)));
            double value = Numbers.parsePlain(pair.substring(colon + 1));
            if (Double.isNaN(value) || index != Math.rint(index)) {
                throw row.createError(
                        Messages.quote(pair) + " is not an index and a finite number, such as 3:0.5; correct it");
            }
            if (index <= previous || index > InputFile.MAX_SPARSE_SIDE) {
                throw row.createError(
                        "the index of " + Messages.quote(pair) + " must be greater than the previous one, and at most "
                                + InputFile.MAX_SPARSE_SIDE + "; correct it");
            }
            previous = (int) index;
            firstIndex = Math.min(firstIndex, previous);
            maxIndex = Math.max(maxIndex, previous);
            entries.add(labels.size(), previous, value);
        }
        labels.add(row.getText(0), row.parsePlain(0), row.line(), 0);
    }
}
