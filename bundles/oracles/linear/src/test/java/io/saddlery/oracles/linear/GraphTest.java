package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Decomposition;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.Pseudograph;
import org.junit.jupiter.api.Test;

class GraphTest {
    private static final int NODES = 5;

    /** A chain through every node, and then random edges, which may be parallel and, with cycles, self-loops. */
    private static int[][] drawEdges(RandomStream random, int count, boolean cycles) {
        int[][] edges = new int[count][];
        for (int e = 0; e < count; e++) {
            int from = e < NODES - 1 ? e : random.nextInt(cycles ? NODES : NODES - 1);
            edges[e] = new int[] {from, e < NODES - 1 ? e + 1 : random.nextInt(cycles ? 0 : from + 1, NODES)};
        }
        return edges;
    }

    private static boolean conservesFlow(int[][] edges, double[] flow, int amount) {
        double[] net = {amount, 0, 0, 0, -amount};
        for (int e = 0; e < edges.length; e++) {
            net[edges[e][0]] -= flow[e];
            net[edges[e][1]] += flow[e];
        }
        return Vectors.maxAbs(net) == 0;
    }

    @Test
    void pathsAndUnitFlowsMatchBruteForce() {
        RandomStream random = new RandomStream(1);
        for (int trial = 0; trial < 30; trial++) {
            boolean cycles = trial % 3 > 0;
            int[][] edges = drawEdges(random, 11, cycles);
            String yaml = "{type: %s, source: 0, target: 4, edges: %s}"
                    .formatted(cycles ? "flows" : "paths", Arrays.deepToString(edges));
            DomainAssertions.assertMatchesVertices(
                    yaml, DomainAssertions.listBinaryVectors(edges.length, flow -> conservesFlow(edges, flow, 1)));
        }
    }

    @Test
    void flowsWithCapacitiesMatchBruteForce() {
        RandomStream random = new RandomStream(2);
        for (int trial = 0; trial < 20; trial++) {
            int[][] edges = Arrays.stream(drawEdges(random, 8, trial % 2 == 0))
                    .map(e -> new int[] {e[0], e[1], 3})
                    .toArray(int[][]::new);
            int amount = random.nextInt(2, 6);
            List<double[]> flows = IntStream.range(0, 1 << 16)
                    .mapToObj(bits -> IntStream.range(0, 8)
                            .mapToDouble(e -> (bits >> (2 * e)) & 3)
                            .toArray())
                    .filter(flow -> conservesFlow(edges, flow, amount))
                    .toList();
            String yaml = "{type: flows, source: 0, target: 4, amount: %d, edges: %s}"
                    .formatted(amount, Arrays.deepToString(edges));
            if (flows.isEmpty()) {
                DomainAssertions.assertRejected(yaml, "cannot carry");
            } else {
                DomainAssertions.assertMatchesVertices(yaml, flows);
            }
        }
    }

    @Test
    void flowsKeepTheirAmountAtEveryScaleAndBelowHugeCapacities() {
        for (double amount : new double[] {1e-150, 0.1, 1e80}) {
            for (double ratio : new double[] {1, 1e9, 1e18}) {
                Capabilities flows = DomainAssertions.SADDLERY.domain(
                        "{type: flows, source: s, target: t, amount: %s, edges: [[s, a, %2$s], [a, t, %2$s], [s, t, %2$s], [t, s, %2$s]]}"
                                .formatted(amount, amount * ratio));
                double[] flow = new double[4];
                flows.require(LinearOracle.KEY).minimise(new double[] {-1, 2, 3, 5}, flow);
                assertThat(flow).containsExactly(new double[] {amount, amount, 0, 0}, within(1e-12 * amount));
                double[] start = flows.require(Domain.KEY).start();
                assertThat(start)
                        .containsExactly(
                                new double[] {amount / 3, amount / 3, 2 * amount / 3, 0}, within(1e-12 * amount));
                assertThat(flows.require(Decomposition.KEY).decompose(start))
                        .extracting(Decomposition.PureStrategy::label)
                        .containsExactly("s > t", "s > a > t");
            }
        }
    }

    @Test
    void spanningTreesMatchBruteForce() {
        RandomStream random = new RandomStream(3);
        for (int count = NODES - 1; count < 13; count++) {
            int[][] edges = drawEdges(random, count, true);
            DomainAssertions.assertMatchesVertices(
                    "{type: spanning-trees, edges: " + Arrays.deepToString(edges) + "}",
                    DomainAssertions.listBinaryVectors(
                            count, chosen -> Vectors.sum(chosen) == NODES - 1 && isConnected(edges, chosen)));
        }
    }

    private static boolean isConnected(int[][] edges, double[] chosen) {
        var graph = new Pseudograph<Integer, Integer>(null, null, false);
        IntStream.range(0, NODES).forEach(graph::addVertex);
        IntStream.range(0, edges.length)
                .filter(e -> chosen[e] > 0)
                .forEach(e -> graph.addEdge(edges[e][0], edges[e][1], e));
        return new ConnectivityInspector<>(graph).isConnected();
    }

    @Test
    void labelsPaths() {
        String graph = "source: s, target: t, edges: [[s, a], [a, t], [s, t], [s, t]]}";
        assertThat(DomainAssertions.decomposeToLabels("{type: paths, " + graph, 0.5, 0.5, 0.2, 0.3))
                .containsExactly("s > a > t", "s > t (2)", "s > t");
        assertThat(DomainAssertions.decomposeToLabels("{type: flows, amount: 2, " + graph, 1, 1, 1, 0))
                .containsExactly("1.0 by s > t; 1.0 by s > a > t");
    }

    @Test
    void rejectsInvalidGraphs() {
        DomainAssertions.assertRejected("{type: paths, source: s, target: t, edges: [[s, t], [t, s]]}", "has a cycle");
        DomainAssertions.assertRejected(
                "{type: paths, source: s, target: t, edges: [[t, s]]}", "no path leads from s to t");
        DomainAssertions.assertRejected(
                "{type: paths, source: s, target: u, edges: [[s, t]]}", "no edge has a node named u");
        DomainAssertions.assertRejected("{type: paths, source: s, target: t}", "one of 'edges' and 'file'");
        DomainAssertions.assertRejected(
                "{type: flows, source: s, target: t, edges: [[s, t, -1]]}", "must be non-negative");
        DomainAssertions.assertRejected(
                "{type: flows, source: s, target: t, edges: [[s, t, wide]]}", "wide is not a number");
        DomainAssertions.assertRejected("{type: spanning-trees, edges: [[a, b], [c]]}", "edges[1]");
        DomainAssertions.assertRejected("{type: spanning-trees, edges: [[a, b], [c, d]]}", "not connected");
    }
}
