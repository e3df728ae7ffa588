package io.saddlery.numerics.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.api.RandomStream;
import io.saddlery.api.WorkerPool;
import java.util.Arrays;

/** Stores a large dense matrix sparsely if nearly all its entries are 0. */
public final class SparseCopy {
    private static final int MIN_DIMENSION = 65;
    private static final int SAMPLE_SIZE = 256;
    private static final int MAX_NONZERO_SAMPLES = SAMPLE_SIZE / 16;
    private static final int PART_COUNT = 8;

    private SparseCopy() {}

    /** Returns a sparse copy, or else the matrix itself, whose rows must have equal lengths. */
    public static Matrix compressIfSparse(Matrix matrix, WorkerPool workers) {
        if (!(matrix instanceof Matrix.Dense(double[][] entries))
                || Math.min(matrix.rows(), matrix.columns()) < MIN_DIMENSION
                || !isSampleSparse(entries)
                || !MemoryCheck.canAllocate(3.0 * matrix.rows() * matrix.columns())) {
            return matrix;
        }
        int[][] columnsByRow = new int[entries.length][];
        workers.run(PART_COUNT, (part, _) -> {
            int[] buffer = new int[matrix.columns()];
            for (int i = part; i < entries.length; i += PART_COUNT) {
                columnsByRow[i] = Arrays.copyOf(buffer, findNonzeros(entries[i], buffer));
            }
        });
        int[] starts = new int[entries.length + 1];
        for (int i = 0; i < entries.length; i++) {
            starts[i + 1] = Math.addExact(starts[i], columnsByRow[i].length);
        }
        int[] indices = new int[starts[entries.length]];
        double[] values = new double[indices.length];
        for (int i = 0; i < entries.length; i++) {
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                indices[k] = columnsByRow[i][k - starts[i]];
                values[k] = entries[i][indices[k]];
            }
        }
        return new Matrix.Sparse(matrix.rows(), matrix.columns(), starts, indices, values);
    }

    private static boolean isSampleSparse(double[][] entries) {
        RandomStream random = new RandomStream(0);
        int nonzeroCount = 0;
        for (int k = 0; k < SAMPLE_SIZE && nonzeroCount <= MAX_NONZERO_SAMPLES; k++) {
            nonzeroCount += entries[random.nextInt(entries.length)][random.nextInt(entries[0].length)] == 0 ? 0 : 1;
        }
        return nonzeroCount <= MAX_NONZERO_SAMPLES;
    }

    private static int findNonzeros(double[] row, int[] columns) {
        int count = 0;
        for (int j = 0; j < row.length; j++) {
            if (row[j] != 0) {
                columns[count++] = j;
            }
        }
        return count;
    }
}
