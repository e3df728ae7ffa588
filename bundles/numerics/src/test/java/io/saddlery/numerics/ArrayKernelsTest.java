package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ArrayKernelsTest {
    @Test
    void vectorAndScalarKernelsGiveTheSameBits() {
        assumeTrue(Simd.isAvailable());
        SplittableRandom random = new SplittableRandom(2);
        double[][] rows = new double[10][];
        Arrays.setAll(rows, _ -> random.doubles(99, -1, 1).toArray());
        assertThat(VectorArrayKernels.dot(rows[0], rows[1], 3, 99))
                .isEqualTo(ArrayKernels.dotScalar(rows[0], rows[1], 3, 99));

        int[] rowIndices = {7, 1, 2, 5, 4, 3, 6, 0};
        double[] expected = rows[9].clone();
        int end = VectorArrayKernels.addEightRows(rows[8], rows, rowIndices, 0, rows[9], 2, 99);
        ArrayKernels.addFourRowsScalar(rows[8], rows, rowIndices, 0, expected, 2, end);
        ArrayKernels.addFourRowsScalar(rows[8], rows, rowIndices, 4, expected, 2, end);
        assertThat(end).isGreaterThan(90);
        assertThat(rows[9]).containsExactly(expected);
    }

    @Test
    void vectorAndScalarKernelsForShortRowsGiveTheSameBits() {
        assumeTrue(Simd.isAvailable());
        SplittableRandom random = new SplittableRandom(4);
        int[] rowIndices = {3, 1, 0, 1, 2};
        for (int width = 8; width <= Vectors.MAX_SHORT_WIDTH; width += 8) {
            double[] weights = random.doubles(width, -1, 1).toArray();
            double[][] actual = new double[5][];
            Arrays.setAll(actual, _ -> random.doubles(weights.length, -1, 1).toArray());
            double[][] expected = Arrays.stream(actual).map(double[]::clone).toArray(double[][]::new);
            VectorArrayKernels.addShortRows(weights, actual, rowIndices, 5, actual[4], width);
            ArrayKernels.addShortRowsScalar(weights, expected, rowIndices, 5, expected[4], width);
            VectorArrayKernels.addOuterToFourRows(0.3, weights, 0, weights, width - 4, actual);
            ArrayKernels.addOuterToFourRowsScalar(0.3, weights, 0, weights, width - 4, expected);
            assertThat(actual).isDeepEqualTo(expected);
        }
    }

    @Test
    void panelsGiveTheSameProductAsRows() {
        assumeTrue(Simd.isAvailable());
        SplittableRandom random = new SplittableRandom(3);
        for (int size = 4; size < Vectors.MIN_KERNEL_LENGTH; size++) {
            double[] x = random.doubles(size, -1, 1).toArray();
            double[][] rows = new double[size][];
            Arrays.setAll(rows, _ -> random.doubles(x.length, -1, 1).toArray());
            double[] expected = new double[size];
            double[] actual = new double[size];
            Vectors.multiply(rows, x, expected);
            new ConstantMatrix(rows).multiplyPanels(x, actual);
            assertThat(actual).containsExactly(expected);
        }
    }
}
