package io.saddlery.conformance;

import io.saddlery.api.RandomStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs on which oracles fail although random inputs pass: ties, zeros, repeated eigenvalues and extreme scales. */
final class DegenerateInputs {
    /** Factors for a whole problem, which leave its solution unchanged. */
    static final List<Double> SCALES = List.of(1.0, 1e-40, 1e40);

    private DegenerateInputs() {}

    /** Returns vectors with many equal entries. Read as square matrices, they have repeated eigenvalues. */
    static List<double[]> createVectors(int dimension, RandomStream random) {
        int stride = (int) Math.sqrt(dimension) + 1;
        List<IntToDoubleFunction> patterns = List.of(
                _ -> 0,
                _ -> 1,
                _ -> -1,
                i -> i == dimension - 1 ? 1 : 0,
                i -> i == 0 ? -1 : 0,
                i -> i % stride == 0 ? 1 : 0,
                i -> i % stride == 0 ? -1 : 0,
                i -> i % 2 == 0 ? 1 : -1,
                _ -> random.nextInt(3) - 1,
                _ -> 1 + 1e-6 * random.nextInt(3),
                i -> i == 0 ? 1e5 : random.nextInt(3) - 1);
        return patterns.stream()
                .map(pattern ->
                        IntStream.range(0, dimension).mapToDouble(pattern).toArray())
                .toList();
    }

    /** Returns positive semidefinite matrices with repeated eigenvalues: 0, I, 11ᵀ, I + 11ᵀ and diag(1, ..., 1, 0). */
    static List<double[][]> createHessians(int dimension) {
        return List.of(
                createMatrix(dimension, dimension, (_, _) -> 0),
                createMatrix(dimension, dimension, (i, j) -> i == j ? 1 : 0),
                createMatrix(dimension, dimension, (_, _) -> 1),
                createMatrix(dimension, dimension, (i, j) -> i == j ? 2 : 1),
                createMatrix(dimension, dimension, (i, j) -> i == j && i < dimension - 1 ? 1 : 0));
    }

    /** Returns matrix games with tied entries, duplicate rows, or a single row or column. */
    static List<double[][]> createPayoffMatrices(RandomStream random) {
        List<double[][]> matrices = new ArrayList<>(createHessians(4));
        matrices.add(createMatrix(6, 4, (i, j) -> (i % 3 - j % 3 + 4) % 3 - 1));
        matrices.add(createMatrix(9, 12, (_, _) -> random.nextInt(2)));
        matrices.add(createMatrix(1, 3, (_, j) -> j % 2));
        matrices.add(createMatrix(3, 1, (i, _) -> i % 2));
        return matrices;
    }

    static double[] scale(double factor, double[] vector) {
        return Arrays.stream(vector).map(entry -> factor * entry).toArray();
    }

    static double[][] scale(double factor, double[][] matrix) {
        return Stream.of(matrix).map(row -> scale(factor, row)).toArray(double[][]::new);
    }

    private static double[][] createMatrix(int rowCount, int columnCount, IntBinaryOperator entry) {
        return IntStream.range(0, rowCount)
                .mapToObj(i -> IntStream.range(0, columnCount)
                        .mapToDouble(j -> entry.applyAsInt(i, j))
                        .toArray())
                .toArray(double[][]::new);
    }
}
