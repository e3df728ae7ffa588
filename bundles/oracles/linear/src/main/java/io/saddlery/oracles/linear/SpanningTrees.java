package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The spanning tree polytope of a connected graph. */
record SpanningTrees(Multigraph graph, double[] startPoint) implements CombinatorialDomain {
    @Override
    public String name() {
        return "spanning-trees";
    }

    @Override
    public int dimension() {
        return graph.getEdgeCount();
    }

    /** An upper bound, attained if two trees share as few edges as the edge count allows. */
    @Override
    public double diameter() {
        return Math.sqrt(2.0 * Math.min(graph.getNodeCount() - 1, graph.getEdgeCount() - graph.getNodeCount() + 1));
    }

    @Override
    public double[] start() {
        return startPoint.clone();
    }

    /** Checks necessary conditions: the bounds, the number of edges, and that no node is isolated. */
    @Override
    public double violation(double[] point) {
        double maxViolation = Math.abs(Vectors.sum(point) - (graph.getNodeCount() - 1));
        for (int edge = 0; edge < point.length; edge++) {
            maxViolation = Math.max(maxViolation, Math.max(-point[edge], point[edge] - (graph.isLoop(edge) ? 0 : 1)));
        }
        for (int[] edges : graph.incident) {
            double deficit = Math.min(1, edges.length);
            for (int edge : edges) {
                deficit -= point[edge];
            }
            maxViolation = Math.max(maxViolation, deficit);
        }
        return maxViolation;
    }

    @Override
    public List<String> labels() {
        return graph.formatEdges("-");
    }

    @Override
    public LinearOracle createOracle() {
        return createPrimOracle(graph);
    }

    /** Creates an oracle that runs Prim's algorithm, which spans the component of the first node. */
    static LinearOracle createPrimOracle(Multigraph graph) {
        double[] minCosts = new double[graph.getNodeCount()];
        int[] parentEdges = new int[graph.getNodeCount()];
        MinHeap heap = new MinHeap(graph.getEdgeCount() + 1);
        double inTree = Double.NEGATIVE_INFINITY;
        return (cost, out) -> {
            Arrays.fill(out, 0);
            Arrays.fill(minCosts, Double.POSITIVE_INFINITY);
            heap.push(0, 0);
            while (!heap.isEmpty()) {
                int node = heap.pop();
                if (minCosts[node] == inTree) {
                    continue;
                }
                minCosts[node] = inTree;
                if (node > 0) {
                    out[parentEdges[node]] = 1;
                }
                for (int edge : graph.incident[node]) {
                    int next = graph.getOtherEnd(edge, node);
                    if (cost[edge] < minCosts[next]) {
                        minCosts[next] = cost[edge];
                        parentEdges[next] = edge;
                        heap.push(cost[edge], next);
                    }
                }
            }
        };
    }

    @Override
    public String formatVertex(double[] vertex) {
        return IntStream.range(0, vertex.length)
                .filter(edge -> vertex[edge] > 0)
                .mapToObj(edge -> graph.getNodeName(graph.tails[edge]) + graph.formatHead(edge, "-"))
                .collect(Collectors.joining(", "));
    }

    @Override
    public Optional<double[]> findUpperBounds() {
        return Optional.empty();
    }
}
