package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.RandomStream;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jgrapht.alg.matching.KuhnMunkresMinimalWeightBipartitePerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.junit.jupiter.api.Test;

class CombinatorialTest {
    @Test
    void subsetsMatchBruteForce() {
        for (int k = 0; k <= 7; k++) {
            int chosen = k;
            DomainAssertions.assertMatchesVertices(
                    "{type: subsets, dimension: 7, k: " + k + "}",
                    DomainAssertions.listBinaryVectors(7, v -> Vectors.sum(v) == chosen));
        }
        DomainAssertions.assertRejected("{type: subsets, dimension: 3, k: 4}", "lower k");
    }

    @Test
    void smallAssignmentsMatchBruteForce() {
        for (int size = 1; size <= 4; size++) {
            int n = size;
            DomainAssertions.assertMatchesVertices(
                    "{type: birkhoff, size: " + n + "}",
                    DomainAssertions.listBinaryVectors(
                            n * n,
                            v -> Vectors.sum(v) == n
                                    && IntStream.range(0, n * n)
                                                    .filter(i -> v[i] > 0)
                                                    .flatMap(i -> IntStream.of(i / n, n + i % n))
                                                    .distinct()
                                                    .count()
                                            == 2L * n));
        }
    }

    @Test
    void largeAssignmentsMatchJGraphT() {
        RandomStream random = new RandomStream(1);
        for (int trial = 0; trial < 40; trial++) {
            int n = random.nextInt(5, 75);
            int range = trial % 2 == 0 ? 4 : 100_000;
            double[] cost = DoubleStream.generate(() -> random.nextInt(range))
                    .limit((long) n * n)
                    .toArray();
            var graph = new SimpleWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class);
            IntStream.range(0, 2 * n).forEach(graph::addVertex);
            IntStream.range(0, n * n).forEach(i -> graph.setEdgeWeight(graph.addEdge(i / n, n + i % n), cost[i]));
            Set<Integer> rows = IntStream.range(0, n).boxed().collect(Collectors.toSet());
            Set<Integer> columns = IntStream.range(n, 2 * n).boxed().collect(Collectors.toSet());
            assertThat(DomainAssertions.computeMinimum(
                            DomainAssertions.SADDLERY.domain("{type: birkhoff, size: " + n + "}"), cost))
                    .isEqualTo(new KuhnMunkresMinimalWeightBipartitePerfectMatching<>(graph, rows, columns)
                            .getMatching()
                            .getWeight());
        }
    }

    @Test
    void allocationsMatchBruteForce() {
        for (int[] shape : new int[][] {{0, 2}, {3, 1}, {4, 2}, {5, 4}, {50, 3}}) {
            List<double[]> vertices = new ArrayList<>();
            enumerateAllocations(shape[0], shape[0], shape[1], new double[shape[1] * (shape[0] + 1)], vertices);
            DomainAssertions.assertMatchesVertices(
                    "{type: allocations, units: %d, fields: %d}".formatted(shape[0], shape[1]), vertices);
        }
    }

    private static void enumerateAllocations(
            int units, int remaining, int fields, double[] vertex, List<double[]> out) {
        for (int assigned = fields == 1 ? remaining : 0; assigned <= remaining; assigned++) {
            double[] next = vertex.clone();
            next[(fields - 1) * (units + 1) + assigned] = 1;
            if (fields == 1) {
                out.add(next);
            } else {
                enumerateAllocations(units, remaining - assigned, fields - 1, next, out);
            }
        }
    }

    @Test
    void labelsPureStrategiesByDescendingProbability() {
        assertThat(DomainAssertions.decomposeToLabels("{type: birkhoff, size: 2}", 0.3, 0.7, 0.7, 0.3))
                .containsExactly("1 > 2, 2 > 1", "1 > 1, 2 > 2");
        assertThat(DomainAssertions.decomposeToLabels(
                        "{type: subsets, dimension: 3, k: 2, labels: [a, b, c]}", 1, 0.2, 0.8))
                .containsExactly("{a, c}", "{a, b}");
        assertThat(DomainAssertions.decomposeToLabels(
                        "{type: allocations, units: 2, fields: 2}", 0.9, 0.1, 0, 0, 0.1, 0.9))
                .containsExactly("0 2", "1 1");
    }
}
