package io.saddlery.games.learning;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Matrix;
import io.saddlery.formats.DecimalMark;
import io.saddlery.formats.Samples;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Labelled examples as dense rows, shared between runs and never modified.
 *
 * @param labels −1 or +1
 */
record LabelledExamples(double[][] rows, double[] labels, List<String> features, List<String> classes) {
    static final String FILE = "Examples of two classes, as a table (CSV) or in LIBSVM's format.";
    static final String LABEL = "The label column of a table, by name or by 1-based index; by default it is detected.";
    static final String SHEET =
            "The sheet of an .xlsx file, by name or by number from 1; needed only if several hold tables.";
    private static final int MAX_FEATURES = 2_000;

    private record CacheKey(Path file, Optional<String> label, Optional<String> sheet) {}

    static LabelledExamples read(Path file, Optional<String> label, Optional<String> sheet, Context context) {
        LabelledExamples examples = context.shared(
                new CacheKey(file, label, sheet),
                LabelledExamples.class,
                () -> fromSamples(Samples.read(file, label, DecimalMark.AUTO, sheet)));
        context.note("read " + examples.size() + " examples of " + examples.dimension() + " features; class "
                + examples.classes.get(0) + " is -1 and class " + examples.classes.get(1) + " is +1");
        return examples;
    }

    private static LabelledExamples fromSamples(Samples samples) {
        Matrix matrix = samples.features();
        if (matrix.columns() > MAX_FEATURES) {
            throw BadInput.at("file", "must have at most " + MAX_FEATURES + " features, but has " + matrix.columns());
        }
        // One dense copy of the features, and one working copy.
        MemoryCheck.requireBytes(
                2.0 * Double.BYTES * matrix.rows() * matrix.columns(),
                "a table of " + matrix.rows() + " examples with " + matrix.columns() + " features");
        List<String> names = samples.featureNames().isEmpty()
                ? IntStream.rangeClosed(1, matrix.columns())
                        .mapToObj(j -> "feature " + j)
                        .toList()
                : samples.featureNames();
        return new LabelledExamples(
                matrix instanceof Matrix.Sparse sparse ? toDenseRows(sparse) : ((Matrix.Dense) matrix).entries(),
                samples.labels(),
                names,
                samples.classes());
    }

    private static double[][] toDenseRows(Matrix.Sparse sparse) {
        double[][] rows = new double[sparse.rows()][sparse.columns()];
        for (int i = 0; i < rows.length; i++) {
            for (int k = sparse.starts()[i]; k < sparse.starts()[i + 1]; k++) {
                rows[i][sparse.indices()[k]] = sparse.values()[k];
            }
        }
        return rows;
    }

    int size() {
        return rows.length;
    }

    int dimension() {
        return features.size();
    }

    double[] copyColumn(int feature) {
        return Arrays.stream(rows).mapToDouble(row -> row[feature]).toArray();
    }
}
