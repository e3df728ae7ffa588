package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sends the whole amount along a shortest path of an acyclic graph; the flow is 0 if there is no path. */
final class ShortestPathOracle implements LinearOracle {
    private final FlowNetwork network;
    private final int[] order;
    private final double[] distances;
    private final int[] incomingEdges;

    ShortestPathOracle(FlowNetwork network, int[] order) {
        this.network = network;
        this.order = order;
        distances = new double[network.graph().getNodeCount()];
        incomingEdges = new int[distances.length];
    }

    /**
     * Sorts the edges topologically (Kahn, 1962), each after all that enter its tail; empty if the graph has a cycle.
     */
    static Optional<int[]> sortEdges(Multigraph graph) {
        int[] inDegrees = new int[graph.getNodeCount()];
        for (int head : graph.heads) {
            inDegrees[head]++;
        }
        Deque<Integer> ready = IntStream.range(0, graph.getNodeCount())
                .filter(node -> inDegrees[node] == 0)
                .boxed()
                .collect(Collectors.toCollection(ArrayDeque::new));
        int[] order = new int[graph.getEdgeCount()];
        int edgeCount = 0;
        while (!ready.isEmpty()) {
            int node = ready.poll();
            for (int edge : graph.incident[node]) {
                if (graph.tails[edge] == node) {
                    order[edgeCount++] = edge;
                    if (--inDegrees[graph.heads[edge]] == 0) {
                        ready.add(graph.heads[edge]);
                    }
                }
            }
        }
        return edgeCount == order.length ? Optional.of(order) : Optional.empty();
    }

    @Override
    public void minimise(double[] cost, double[] out) {
        int[] tails = network.graph().tails;
        int[] heads = network.graph().heads;
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        Arrays.fill(incomingEdges, -1);
        distances[network.source()] = 0;
        for (int edge : order) {
            double distance = distances[tails[edge]] + cost[edge];
            if (distance < distances[heads[edge]]) {
                distances[heads[edge]] = distance;
                incomingEdges[heads[edge]] = edge;
            }
        }
        Arrays.fill(out, 0);
        for (int edge = incomingEdges[network.target()]; edge >= 0; edge = incomingEdges[tails[edge]]) {
            out[edge] = network.amount();
        }
    }
}
