package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Matrix;
import io.saddlery.numerics.matrix.MatrixNormBounds;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DenseAlgebraTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private double[][] drawMatrix(int rows, int columns) {
        double[][] matrix = new double[rows][];
        Arrays.setAll(matrix, _ -> random.doubles(columns, -1, 1).toArray());
        return matrix;
    }

    private double[][] drawGramMatrix(int size, int rank) {
        double[][] roots = drawMatrix(size, rank);
        double[][] gram = new double[size][size];
        for (int i = 0; i < size; i++) {
            Vectors.multiply(roots, roots[i], gram[i]);
        }
        return gram;
    }

    private static double[] multiply(double[][] matrix, double[] x) {
        return Arrays.stream(matrix)
                .mapToDouble(row -> IntStream.range(0, row.length)
                        .mapToDouble(j -> row[j] * x[j])
                        .sum())
                .toArray();
    }

    @Test
    void solversRecoverAKnownVector() {
        Cholesky cholesky = new Cholesky(70);
        LuSolver lu = new LuSolver(70);
        for (int size : new int[] {1, 2, 7, 70, 33}) {
            double[] x = drawMatrix(1, size)[0];
            double[][] definite = drawGramMatrix(size, 2 * size + 3);
            double[] b = multiply(definite, x);
            assertThat(cholesky.factor(definite)).isTrue();
            cholesky.solve(b);
            assertThat(b).containsExactly(x, within(1e-11));

            double[][] square = drawMatrix(size, size);
            b = multiply(square, x);
            assertThat(lu.factor(square)).isTrue();
            lu.solve(b);
            assertThat(b).containsExactly(x, within(1e-10));
        }
    }

    @Test
    void solversRejectSingularMatrices() {
        double[][] singular = {{1, 2}, {2, 4}};
        assertThat(new Cholesky(2).factor(singular)).isFalse();
        assertThat(new Cholesky(2).factor(singular, 2, 0.1)).isTrue();
        assertThat(new LuSolver(2).factor(singular)).isFalse();
    }

    @Test
    void eigenpairsAreOrthonormalAndSatisfyTheirEquation() {
        SymmetricEigen eigen = new SymmetricEigen(60);
        for (int size : new int[] {1, 2, 3, 60, 17}) {
            for (int rank : new int[] {0, 1, size / 2, 2 * size}) {
                double[][] matrix = drawGramMatrix(size, rank);
                eigen.decompose(matrix);
                for (int i = 0; i < size; i++) {
                    double[] expected = Arrays.copyOf(eigen.getEigenvector(i), size);
                    Vectors.scale(eigen.getEigenvalue(i), expected);
                    assertThat(multiply(matrix, eigen.getEigenvector(i))).containsExactly(expected, within(1e-12));
                    for (int j = 0; j <= i; j++) {
                        assertThat(Vectors.dot(eigen.getEigenvector(i), eigen.getEigenvector(j)))
                                .isCloseTo(i == j ? 1 : 0, within(1e-13));
                    }
                }
            }
        }
    }

    /** Rounding leaves off-diagonal entries below one ulp between the equal eigenvalues, on which QR sweeps stall. */
    @Test
    void decomposesTheIdentityPlusALowRankMatrix() {
        for (int trial = 0; trial < 200; trial++) {
            int size = 3 + trial % 20;
            double[][] matrix = drawGramMatrix(size, 1 + trial % 3);
            IntStream.range(0, size).forEach(i -> matrix[i][i] += 7);
            SymmetricEigen eigen = new SymmetricEigen(size);
            eigen.decompose(matrix);
            for (int i = 0; i < size; i++) {
                double[] residual = multiply(matrix, eigen.getEigenvector(i));
                Vectors.addScaled(-eigen.getEigenvalue(i), eigen.getEigenvector(i), residual);
                assertThat(Vectors.norm(residual)).isLessThan(1e-12);
            }
        }
    }

    @Test
    void secondDifferencesHaveTheirKnownSpectrum() {
        int size = 40;
        double[][] matrix = new double[size][size];
        double[] expected = new double[size];
        for (int i = 0; i < size; i++) {
            matrix[i][Math.max(0, i - 1)] = -1;
            matrix[i][i] = 2;
            expected[i] = 2 - 2 * Math.cos(Math.PI * (i + 1) / (size + 1));
        }
        assertThat(SymmetricEigen.computeEigenvalues(matrix)).containsExactly(expected, within(1e-14));
    }

    @Test
    void computesNormsAndRepeatedEigenvaluesAtEveryScale() {
        for (double s : new double[] {1e-200, 1e-150, 1, 1e150, 1e200}) {
            // The identity plus a matrix of ones has the eigenvalues 1, 1 and 4.
            double[][] matrix = {{2 * s, s, s}, {s, 2 * s, s}, {s, s, 2 * s}};
            assertThat(SymmetricEigen.computeEigenvalues(matrix))
                    .containsExactly(new double[] {s, s, 4 * s}, within(1e-14 * s));
            assertThat(SymmetricEigen.computeSpectralNorm(matrix)).isCloseTo(4 * s, within(1e-14 * s));
            assertThat(MatrixNormBounds.computeSpectralBound(new Matrix.Dense(matrix)))
                    .isCloseTo(4 * s, within(1e-14 * s));
            assertThat(Vectors.norm(matrix[0])).isCloseTo(Math.sqrt(6) * s, within(1e-14 * s));
            assertThat(Vectors.distance(matrix[0], matrix[1])).isCloseTo(Math.sqrt(2) * s, within(1e-14 * s));
        }
        assertThat(SymmetricEigen.computeSpectralNorm(new double[2][3])).isZero();
    }

    @Test
    void spectralNormOfAnOuterProductIsTheProductOfNorms() {
        assertThat(SymmetricEigen.computeSpectralNorm(new double[][] {{3, 6, 6}, {4, 8, 8}}))
                .isCloseTo(15, within(1e-13));
        assertThat(SymmetricEigen.computeSpectralNorm(new double[][] {{3, 4}, {6, 8}, {6, 8}}))
                .isCloseTo(15, within(1e-13));
    }
}
