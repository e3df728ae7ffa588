package io.saddlery.formats;

import io.saddlery.api.Matrix;
import java.util.List;

/**
 * A matrix as a file gives it.
 *
 * @param rowLabels empty if the file has none
 * @param columnLabels empty if the file has none
 * @param notes how a table with more than numbers was read
 */
public record LabelledMatrix(Matrix matrix, List<String> rowLabels, List<String> columnLabels, List<String> notes) {
    public LabelledMatrix(Matrix matrix, List<String> rowLabels, List<String> columnLabels) {
        this(matrix, rowLabels, columnLabels, List.of());
    }

    static LabelledMatrix unlabelled(Matrix matrix) {
        return new LabelledMatrix(matrix, List.of(), List.of());
    }
}
