package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.junit.jupiter.api.Test;

class PolytopeTest {
    /** Integer coefficients make degenerate vertices, parallel faces and empty sets common. */
    @Test
    void matchesEveryVertexOfRandomPolytopes() {
        RandomStream random = new RandomStream(1);
        int empty = 0;
        for (int trial = 0; trial < 120; trial++) {
            double[][] rows = new double[11][3];
            double[] values = Vectors.filled(11, 3);
            for (int i = 0; i < 5; i++) {
                rows[i] = DoubleStream.generate(() -> random.nextInt(-2, 3))
                        .limit(3)
                        .toArray();
                values[i] = random.nextInt(-2, 4);
            }
            IntStream.range(0, 6).forEach(i -> rows[5 + i][i / 2] = i % 2 == 0 ? 1 : -1);
            boolean equation = trial % 2 == 0;
            String yaml = "{type: polytope, dimension: 3, lower: -3, upper: 3, at-most: {matrix: %s, values: %s}%s}"
                    .formatted(
                            Arrays.deepToString(Arrays.copyOf(rows, 5)),
                            Arrays.toString(Arrays.copyOf(values, 5)),
                            equation
                                    ? ", equal: {matrix: [%1$s, %1$s], values: %2$s}"
                                            .formatted(Arrays.toString(rows[0]), values[0])
                                    : "");
            List<double[]> vertices = enumerateVertices(rows, values)
                    .filter(v -> !equation || Vectors.dot(rows[0], v) > values[0] - 1e-9)
                    .toList();
            if (vertices.isEmpty()) {
                empty++;
                DomainAssertions.assertRejected(yaml, "empty");
            } else {
                DomainAssertions.assertMatchesVertices(yaml, vertices);
            }
        }
        assertThat(empty).isBetween(5, 60);
    }

    private static Stream<double[]> enumerateVertices(double[][] rows, double[] values) {
        return DomainAssertions.listBinaryVectors(rows.length, chosen -> Vectors.sum(chosen) == 3).stream()
                .map(chosen -> IntStream.range(0, rows.length)
                        .filter(i -> chosen[i] > 0)
                        .toArray())
                .flatMap(tight -> {
                    var solver = new LUDecomposition(MatrixUtils.createRealMatrix(
                                    new double[][] {rows[tight[0]], rows[tight[1]], rows[tight[2]]}))
                            .getSolver();
                    var right = MatrixUtils.createRealVector(
                            Arrays.stream(tight).mapToDouble(i -> values[i]).toArray());
                    return solver.isNonSingular()
                            ? Stream.of(solver.solve(right).toArray())
                            : Stream.empty();
                })
                .filter(v -> IntStream.range(0, rows.length).allMatch(i -> Vectors.dot(rows[i], v) < values[i] + 1e-9));
    }

    @Test
    void solvesTheVeryDegenerateAssignmentProgram() {
        int n = 9;
        double[][] sums = new double[2 * n][n * n];
        for (int i = 0; i < n * n; i++) {
            sums[i / n][i] = 1;
            sums[n + i % n][i] = 1;
        }
        Capabilities program =
                DomainAssertions.SADDLERY.domain("{type: polytope, dimension: 81, lower: 0, equal: {values: 1, matrix: "
                        + Arrays.deepToString(sums) + "}}");
        Capabilities birkhoff = DomainAssertions.SADDLERY.domain("{type: birkhoff, size: 9}");
        RandomStream random = new RandomStream(2);
        for (int trial = 0; trial < 50; trial++) {
            double[] cost = DomainAssertions.drawCost(random, n * n);
            assertThat(DomainAssertions.computeMinimum(program, cost))
                    .isCloseTo(DomainAssertions.computeMinimum(birkhoff, cost), within(1e-10 * Vectors.norm(cost)));
        }
    }

    /** Σ xᵢ/uᵢ ≤ 1 with x ≥ 0 has the vertices 0 and uᵢeᵢ, whatever the units uᵢ. */
    @Test
    void coordinatesMayHaveVeryDifferentUnits() {
        for (double[] units : new double[][] {{1e-6, 1, 1e6}, {1e9, 1e9, 1e9}, {1e-12, 1e-9, 1e-12}}) {
            double[] row = Arrays.stream(units).map(unit -> 1 / unit).toArray();
            LinearOracle oracle = DomainAssertions.SADDLERY
                    .domain("{type: polytope, dimension: 3, lower: 0, at-most: {values: 1, matrix: ["
                            + Arrays.toString(row) + "]}}")
                    .require(LinearOracle.KEY);
            for (int best = 0; best < 3; best++) {
                double[] cost = Arrays.stream(row).map(entry -> -entry).toArray();
                cost[best] *= 1.01;
                double[] vertex = new double[3];
                oracle.minimise(cost, vertex);
                assertThat(Vectors.dot(cost, vertex)).isCloseTo(-1.01, within(1e-9));
            }
        }
    }

    @Test
    void toleratesTinyCoefficientsAndInactiveBounds() {
        List<double[]> corners = DomainAssertions.listBinaryVectors(2, _ -> true);
        for (String tinyCoefficient : List.of("1e-17", "1e-12")) {
            DomainAssertions.assertMatchesVertices(
                    "{type: polytope, dimension: 2, lower: 0, upper: 1, at-most: {values: 2, matrix: [[1, "
                            + tinyCoefficient + "]]}}",
                    corners);
        }
        DomainAssertions.assertMatchesVertices(
                "{type: polytope, dimension: 2, lower: 0, upper: [1, 1e12], at-most: {values: 1, matrix: [[1, 1]]}}",
                corners.subList(0, 3));
    }

    @Test
    void smallCostsDecideNextToALargeOne() {
        for (double scale : new double[] {1e-150, 1, 1e150}) {
            Capabilities cube =
                    DomainAssertions.SADDLERY.domain("{type: polytope, dimension: 3, lower: 0, upper: " + scale + "}");
            for (double sign : new double[] {-1, 1}) {
                double[] vertex = new double[3];
                cube.require(LinearOracle.KEY).minimise(new double[] {1e20, sign, -sign}, vertex);
                assertThat(vertex).containsExactly(0, sign < 0 ? scale : 0, sign < 0 ? 0 : scale);
            }
        }
    }

    @Test
    void acceptsASinglePoint() {
        DomainAssertions.assertMatchesVertices(
                "{type: polytope, dimension: 2, equal: {matrix: [[1, 1], [1, -1]], values: [3, 1]}}",
                List.of(new double[] {2, 1}));
    }

    @Test
    void rejectsUnboundedAndEmptySets() {
        DomainAssertions.assertRejected("{type: polytope, dimension: 2}", "unbounded");
        DomainAssertions.assertRejected(
                "{type: polytope, dimension: 2, lower: 0, at-most: {matrix: [[1, -1]], values: 1}}", "unbounded");
        DomainAssertions.assertRejected("{type: polytope, dimension: 1, lower: 2e-20, upper: 1e-20}", "empty");
        DomainAssertions.assertRejected(
                "{type: polytope, dimension: 2, at-most: {matrix: [[1]], values: 1}}", "at-most.matrix[0]");
    }
}
