package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.formats.EdgeList;
import io.saddlery.formats.EdgeLists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A directed graph with a capacity on each edge, and an amount of flow to send from a source to a target. */
record FlowNetwork(Multigraph graph, int source, int target, double amount, double[] capacities) {
    static final String EDGES_DESCRIPTION = "The edges, each as [from, to]. Each is one coordinate.";
    static final String FILE_DESCRIPTION = "An edge-list file, in place of edges.";

    static FlowNetwork of(EdgeList edgeList, String source, String target, double amount, double[] capacities) {
        if (source.equals(target)) {
            throw BadInput.at("target", target + " is also the source; choose another node");
        }
        return new FlowNetwork(
                new Multigraph(edgeList),
                EdgeLists.node(edgeList, "source", source),
                EdgeLists.node(edgeList, "target", target),
                amount,
                capacities);
    }

    /** The required outflow minus inflow of {@code node}. */
    double getSupply(int node) {
        if (node == source) {
            return amount;
        }
        return node == target ? -amount : 0;
    }

    double computeViolation(double[] flow) {
        double maxViolation = 0;
        for (int edge = 0; edge < flow.length; edge++) {
            maxViolation = Math.max(maxViolation, Math.max(-flow[edge], flow[edge] - capacities[edge]));
        }
        for (int node = 0; node < graph.getNodeCount(); node++) {
            double excess = getSupply(node);
            for (int edge : graph.incident[node]) {
                excess += graph.heads[edge] == node ? flow[edge] : -flow[edge];
            }
            maxViolation = Math.max(maxViolation, Math.abs(excess));
        }
        return maxViolation;
    }

    /** Lists the paths of a flow, with their amounts if there are several. Cycles are omitted. */
    String formatFlow(double[] flow) {
        double[] remainingFlow = flow.clone();
        List<String> routes = new ArrayList<>();
        for (double remainingAmount = amount; remainingAmount > 1e-9 * amount; ) {
            Deque<Integer> route = findPath(remainingFlow);
            double carried =
                    route.stream().mapToDouble(edge -> remainingFlow[edge]).reduce(remainingAmount, Math::min);
            route.forEach(edge -> remainingFlow[edge] -= carried);
            remainingAmount -= carried;
            String label = route.stream()
                    .map(edge -> graph.formatHead(edge, ">"))
                    .collect(Collectors.joining("", graph.getNodeName(source), ""));
            routes.add(carried > (1 - 1e-9) * amount ? label : (float) carried + " by " + label);
        }
        return String.join("; ", routes);
    }

    /** Finds a path with the fewest edges among those with positive flow, by breadth-first search. */
    private Deque<Integer> findPath(double[] flow) {
        Map<Integer, Integer> incomingEdges = new HashMap<>(Map.of(source, -1));
        Deque<Integer> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            for (int edge : graph.incident[queue.poll()]) {
                if (flow[edge] > 1e-13 * amount && incomingEdges.putIfAbsent(graph.heads[edge], edge) == null) {
                    queue.add(graph.heads[edge]);
                }
            }
        }
        Deque<Integer> route = new ArrayDeque<>();
        for (int edge = incomingEdges.getOrDefault(target, -1);
                edge >= 0;
                edge = incomingEdges.getOrDefault(graph.tails[edge], -1)) {
            route.addFirst(edge);
        }
        return route;
    }
}
