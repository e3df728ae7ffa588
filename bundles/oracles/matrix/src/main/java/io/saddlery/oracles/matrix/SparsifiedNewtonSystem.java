package io.saddlery.oracles.matrix;

import io.saddlery.api.Matrix;
import io.saddlery.numerics.matrix.MinimumDegreeOrdering;
import io.saddlery.numerics.matrix.QuasiDefiniteFactor;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Approximates a Newton system, as a preconditioner, by dropping the entries for which Aᵢⱼ² pᵢ qⱼ is small. What remains
 * near the solution is little more than the optimal basis, which often has no fill when the whole matrix has much.
 */
final class SparsifiedNewtonSystem implements NewtonSystem {
    private static final double MIN_THRESHOLD = 0.003;

    private final Matrix.Sparse matrix;
    private final double factor;
    private final double maxFactorCost;
    private final BooleanSupplier stopped;
    private double threshold = MIN_THRESHOLD;
    private @Nullable NewtonSystem system;

    /** A is {@code factor} times the matrix. */
    SparsifiedNewtonSystem(Matrix.Sparse matrix, double factor, double maxFactorCost, BooleanSupplier stopped) {
        this.matrix = matrix;
        this.factor = factor;
        this.maxFactorCost = maxFactorCost;
        this.stopped = stopped;
    }

    @Override
    public void setScales(double[] rowScales, double[] columnScales) {
        for (threshold = Math.max(MIN_THRESHOLD, threshold / 4); ; threshold *= 4) {
            Matrix.Sparse kept = dropEntries(rowScales, columnScales);
            MinimumDegreeOrdering ordering = new MinimumDegreeOrdering(kept);
            if (ordering.advance(maxFactorCost)) {
                system = new SparseNewtonSystem(
                        new QuasiDefiniteFactor(kept, -factor, ordering), kept.rows(), kept.columns(), stopped);
                system.setScales(rowScales, columnScales);
                return;
            }
        }
    }

    private Matrix.Sparse dropEntries(double[] rowScales, double[] columnScales) {
        int[] starts = new int[matrix.rows() + 1];
        int[] indices = new int[matrix.indices().length];
        double[] values = new double[indices.length];
        int count = 0;
        for (int i = 0; i < matrix.rows(); i++) {
            for (int k = matrix.starts()[i]; k < matrix.starts()[i + 1]; k++) {
                indices[count] = matrix.indices()[k];
                values[count] = matrix.values()[k];
                double entry = factor * values[count];
                count += entry * entry * rowScales[i] * columnScales[indices[count]] > threshold ? 1 : 0;
            }
            starts[i + 1] = count;
        }
        return new Matrix.Sparse(
                matrix.rows(), matrix.columns(), starts, Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
    }

    @Override
    public Direction solve(double[] f, double[] g) {
        return Objects.requireNonNull(system).solve(f, g);
    }
}
