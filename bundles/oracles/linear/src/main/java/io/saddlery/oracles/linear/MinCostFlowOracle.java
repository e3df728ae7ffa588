package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;

/**
 * Finds a minimum-cost flow by successive shortest paths (Ahuja, Magnanti and Orlin, section 9.7). Edges of negative
 * cost start saturated, so no residual cost is negative. If the amount exceeds the network's capacity, the result
 * violates flow conservation.
 */
final class MinCostFlowOracle implements LinearOracle {
    private final FlowNetwork network;
    private final Multigraph graph;
    private final double[] capacities;
    private final double tolerance;
    private final double[] excess;
    private final double[] potentials;
    private final double[] distances;
    private final int[] incomingEdges;
    private final int[] reached;
    private final MinHeap heap;
    private int reachedCount;

    MinCostFlowOracle(FlowNetwork network) {
        this.network = network;
        graph = network.graph();
        capacities = network.capacities();
        tolerance = 1e-13 * network.amount();
        excess = new double[graph.getNodeCount()];
        potentials = new double[graph.getNodeCount()];
        distances = Vectors.filled(graph.getNodeCount(), Double.POSITIVE_INFINITY);
        incomingEdges = new int[graph.getNodeCount()];
        reached = new int[graph.getNodeCount()];
        heap = new MinHeap(2 * graph.getEdgeCount() + 1);
    }

    @Override
    public void minimise(double[] cost, double[] flow) {
        Arrays.fill(potentials, 0);
        for (int edge = 0; edge < flow.length; edge++) {
            flow[edge] = cost[edge] < 0 ? capacities[edge] : 0;
        }
        balanceNodes(cost, flow);
        // Saturating a capacity far above the amount cancels digits of the excesses, which a second pass recovers.
        balanceNodes(cost, flow);
    }

    private void balanceNodes(double[] cost, double[] flow) {
        for (int node = 0; node < excess.length; node++) {
            excess[node] = network.getSupply(node);
        }
        for (int edge = 0; edge < flow.length; edge++) {
            if (!graph.isLoop(edge)) {
                excess[graph.tails[edge]] -= flow[edge];
                excess[graph.heads[edge]] += flow[edge];
            }
        }
        for (int node = 0; node < excess.length; node++) {
            while (excess[node] > tolerance) {
                int deficitNode = findDeficitNode(node, cost, flow);
                if (deficitNode < 0) {
                    break;
                }
                augmentPath(node, deficitNode, flow);
            }
        }
    }

    /** Runs Dijkstra's algorithm, and returns the nearest node with a deficit, or −1. */
    private int findDeficitNode(int from, double[] cost, double[] flow) {
        for (int k = 0; k < reachedCount; k++) {
            distances[reached[k]] = Double.POSITIVE_INFINITY;
        }
        reachedCount = 0;
        heap.clear();
        relaxNode(from, 0, -1);
        while (!heap.isEmpty()) {
            double distance = heap.getMinKey();
            int node = heap.pop();
            if (excess[node] < -tolerance) {
                for (int k = 0; k < reachedCount; k++) {
                    potentials[reached[k]] += Math.min(0, distances[reached[k]] - distance);
                }
                return node;
            }
            if (distance == distances[node]) {
                relaxEdges(node, cost, flow);
            }
        }
        return -1;
    }

    private void relaxEdges(int node, double[] cost, double[] flow) {
        for (int edge : graph.incident[node]) {
            if (getResidualCapacity(edge, node, flow) > tolerance) {
                int next = graph.getOtherEnd(edge, node);
                double reducedCost = getEdgeSign(edge, node) * cost[edge] + potentials[node] - potentials[next];
                relaxNode(next, distances[node] + Math.max(0, reducedCost), edge);
            }
        }
    }

    private void relaxNode(int node, double distance, int edge) {
        if (distance < distances[node]) {
            if (distances[node] == Double.POSITIVE_INFINITY) {
                reached[reachedCount++] = node;
            }
            distances[node] = distance;
            incomingEdges[node] = edge;
            heap.push(distance, node);
        }
    }

    private void augmentPath(int from, int to, double[] flow) {
        double sent = Math.min(excess[from], -excess[to]);
        for (int node = to; node != from; node = getPredecessor(node)) {
            sent = Math.min(sent, getResidualCapacity(incomingEdges[node], getPredecessor(node), flow));
        }
        for (int node = to; node != from; node = getPredecessor(node)) {
            flow[incomingEdges[node]] += getEdgeSign(incomingEdges[node], getPredecessor(node)) * sent;
        }
        excess[from] -= sent;
        excess[to] += sent;
    }

    private int getPredecessor(int node) {
        return graph.getOtherEnd(incomingEdges[node], node);
    }

    private double getEdgeSign(int edge, int fromNode) {
        return graph.tails[edge] == fromNode ? 1 : -1;
    }

    private double getResidualCapacity(int edge, int fromNode, double[] flow) {
        return graph.tails[edge] == fromNode ? capacities[edge] - flow[edge] : flow[edge];
    }
}
