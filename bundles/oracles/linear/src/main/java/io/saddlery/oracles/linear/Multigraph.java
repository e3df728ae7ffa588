package io.saddlery.oracles.linear;

import io.saddlery.formats.EdgeList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A graph with named nodes and edges in input order. Self-loops and parallel edges are allowed. */
final class Multigraph {
    final int[] tails;
    final int[] heads;
    /** For each node, the edges that start or end there, without self-loops. */
    final int[][] incident;

    private final List<String> nodes;
    /** For each edge, the number of earlier edges with the same tail and head. */
    private final int[] parallelIndices;

    Multigraph(EdgeList edgeList) {
        nodes = edgeList.nodes();
        tails = edgeList.from();
        heads = edgeList.to();
        parallelIndices = new int[getEdgeCount()];
        int[] degrees = new int[getNodeCount()];
        Map<List<Integer>, Integer> seen = new HashMap<>();
        for (int edge = 0; edge < getEdgeCount(); edge++) {
            parallelIndices[edge] = seen.merge(List.of(tails[edge], heads[edge]), 1, Integer::sum) - 1;
            if (!isLoop(edge)) {
                degrees[tails[edge]]++;
                degrees[heads[edge]]++;
            }
        }
        incident = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        for (int edge = getEdgeCount() - 1; edge >= 0; edge--) {
            if (!isLoop(edge)) {
                incident[tails[edge]][--degrees[tails[edge]]] = edge;
                incident[heads[edge]][--degrees[heads[edge]]] = edge;
            }
        }
    }

    int getNodeCount() {
        return nodes.size();
    }

    int getEdgeCount() {
        return tails.length;
    }

    boolean isLoop(int edge) {
        return tails[edge] == heads[edge];
    }

    int getOtherEnd(int edge, int node) {
        return tails[edge] + heads[edge] - node;
    }

    String getNodeName(int node) {
        return nodes.get(node);
    }

    /** The part of an edge's label after its tail, such as " > b", or " > b (2)" for the second parallel edge. */
    String formatHead(int edge, String separator) {
        return " " + separator + " " + getNodeName(heads[edge])
                + (parallelIndices[edge] == 0 ? "" : " (" + (parallelIndices[edge] + 1) + ")");
    }

    List<String> formatEdges(String separator) {
        return IntStream.range(0, getEdgeCount())
                .mapToObj(edge -> getNodeName(tails[edge]) + formatHead(edge, separator))
                .toList();
    }
}
