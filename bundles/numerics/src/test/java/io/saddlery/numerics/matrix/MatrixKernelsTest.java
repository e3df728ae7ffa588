package io.saddlery.numerics.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.Matrix;
import io.saddlery.numerics.Simd;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatrixKernelsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private double[][] drawMatrix(int rows, int columns) {
        return Stream.generate(() -> random.doubles(columns, -1, 3).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    @Test
    void packedProductsDoNotOverflowOrDriftAtExtremeScales() {
        for (int columns : new int[] {2, 33, 5000}) {
            for (double scale : new double[] {1e-200, 1, -1e200}) {
                double[][] entries = {Vectors.filled(columns, 1), Vectors.filled(columns, -1), new double[columns]};
                Matrix matrix = new Matrix.Dense(entries);
                MatrixProducts products = new PackedMatrixProducts(
                        new Submatrix(
                                matrix,
                                1,
                                new int[] {0, 1, 2},
                                IntStream.range(0, columns).toArray()),
                        new EntryRange(-1, 1),
                        SerialWorkers.INSTANCE);
                double[] ay = new double[3];
                products.multiplyRight(Vectors.filled(columns, scale), ay);
                Vectors.scale(1 / scale / columns, ay);
                assertThat(ay).containsExactly(new double[] {1, -1, 0}, within(1e-5));
            }
        }
    }

    @Test
    void rowsAndTilesGiveTheSameBits() {
        assumeTrue(Simd.hasFma());
        int width = TileKernel.COLUMNS;
        double[][] right = drawMatrix(6, width);
        double[] left = drawMatrix(1, 6 * TileKernel.ROWS)[0];
        double[][] tile = drawMatrix(TileKernel.ROWS, width);
        double[] row = tile[0].clone();
        TileKernel.addTile(left, Vectors.concatenate(right), 6, tile, 0, 0);
        double[] weights = new double[8];
        Arrays.setAll(weights, k -> k < 6 ? left[k * TileKernel.ROWS] : 0);
        RowKernels.addRows(weights, right, 6, row, 0, width);
        assertThat(row).containsExactly(tile[0]);
    }

    @Test
    void productsMatchTheirDefinition() {
        for (int[] shape : new int[][] {{1, 2}, {13, 70}, {603, 611}}) {
            double[][] entries = drawMatrix(shape[0], shape[1]);
            double[] x = drawMatrix(1, shape[0])[0];
            double[] y = drawMatrix(1, shape[1])[0];
            double[] ay = Arrays.stream(entries)
                    .mapToDouble(row -> -2 * Vectors.dot(row, y))
                    .toArray();
            double[] xa = new double[y.length];
            Vectors.addTransposed(-2, entries, x, xa);
            Matrix matrix = new Matrix.Dense(entries);
            Submatrix whole = new Submatrix(
                    matrix,
                    -2,
                    IntStream.range(0, x.length).toArray(),
                    IntStream.range(0, y.length).toArray());
            Map.of(
                            whole.createExactProducts(SerialWorkers.INSTANCE),
                            1e-10,
                            new PackedMatrixProducts(
                                    whole,
                                    new PayoffScale(matrix, true, SerialWorkers.INSTANCE).getExtremes(),
                                    SerialWorkers.INSTANCE),
                            1e-2)
                    .forEach((sweep, error) -> {
                        double[] rows = new double[x.length];
                        double[] columns = new double[y.length];
                        sweep.multiplyBoth(y, rows, x, columns);
                        assertThat(rows).containsExactly(ay, within(error));
                        assertThat(columns).containsExactly(xa, within(error));
                    });
        }
    }

    @Test
    void sparseProductsFollowAReplacedMatrix() {
        Matrix first = new Matrix.Sparse(3, 2, new int[] {0, 2, 2, 3}, new int[] {0, 1, 1}, new double[] {1, 2, 3});
        Matrix second = new Matrix.Sparse(3, 2, new int[] {0, 0, 1, 3}, new int[] {1, 0, 1}, new double[] {4, 5, 6});
        ExactMatrixProducts products = new ExactMatrixProducts(first, -1, SerialWorkers.INSTANCE);
        double[] ay = {9, 9, 9};
        double[] xa = {9, 9};
        products.multiplyBoth(new double[] {1, 10}, ay, new double[] {1, 10, 100}, xa);
        assertThat(Vectors.concatenate(ay, xa)).containsExactly(new double[] {-21, 0, -30, -1, -302}, within(0.0));
        products.setMatrix(second, 2);
        products.multiplyBoth(new double[] {1, 10}, ay, new double[] {1, 10, 100}, xa);
        assertThat(Vectors.concatenate(ay, xa)).containsExactly(0, 80, 130, 1000, 1280);
    }

    @Test
    void normalEquationsRecoverAKnownSolution() {
        double[][] vectors = drawMatrix(150, 141);
        double[] solution = drawMatrix(1, 141)[0];
        double[] b = solution.clone();
        NormalEquations equations = new NormalEquations(141, SerialWorkers.INSTANCE);
        equations.reset(Vectors.filled(141, 1));
        for (double[] vector : vectors) {
            equations.addOuterProduct(vector);
            Vectors.addScaled(Vectors.dot(vector, solution), vector, b);
        }
        assertThat(equations.factor(() -> false)).isTrue();
        equations.solve(b);
        assertThat(b).containsExactly(solution, within(1e-10));
    }
}
