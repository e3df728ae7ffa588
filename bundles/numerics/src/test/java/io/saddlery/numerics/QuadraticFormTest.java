package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuadraticFormTest {
    /** Small integers make every order of summation exact. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 7, 23, 24, 61})
    void matchesTheDoubleSum(int size) {
        SplittableRandom random = new SplittableRandom(size);
        int from = 3;
        double[] v = random.ints(size + 5, -2, 3).asDoubleStream().toArray();
        double[][] matrix = new double[v.length][v.length];
        double expected = 0;
        for (int i = 0; i < v.length; i++) {
            for (int j = 0; j <= i; j++) {
                matrix[i][j] = random.nextInt(-9, 10);
                matrix[j][i] = matrix[i][j];
                expected += j >= from && i < from + size ? (i == j ? 1 : 2) * v[i] * matrix[i][j] * v[j] : 0;
            }
        }
        assertThat(Vectors.computeQuadraticForm(matrix, v, from, from + size)).isEqualTo(expected);
    }
}
