package io.saddlery.formats;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Graphs as a plug-in's parameters give them: in the experiment, as {@code edges}, or in a {@code file}. */
public final class EdgeLists {
    /** The description of a {@code sheet} parameter. */
    public static final String SHEET_DESCRIPTION =
            "The sheet of an .xlsx file, by name or by number from 1; needed only if several hold tables.";

    private EdgeLists() {}

    public static EdgeList given(
            Optional<List<List<String>>> edges, Optional<Path> file, Optional<String> sheet, Context context) {
        if (edges.isPresent() == file.isPresent()) {
            throw new BadInput("exactly one of 'edges' and 'file' must be set");
        }
        return file.map(path -> context.shared(
                        List.of(EdgeList.class, path, sheet), EdgeList.class, () -> EdgeList.read(path, sheet)))
                .orElseGet(() -> parseInline(edges.orElseThrow()));
    }

    private static EdgeList parseInline(List<List<String>> edges) {
        if (edges.isEmpty()) {
            throw BadInput.at("edges", "the list is empty; write each edge as [from, to]");
        }
        Map<String, Integer> nodes = new LinkedHashMap<>();
        int[] from = new int[edges.size()];
        int[] to = new int[edges.size()];
        double[] weights = new double[edges.size()];
        for (int i = 0; i < edges.size(); i++) {
            List<String> edge = edges.get(i);
            weights[i] = edge.size() == 2 ? 1 : parseWeight(edge, i);
            from[i] = nodes.computeIfAbsent(edge.get(0), name -> nodes.size());
            to[i] = nodes.computeIfAbsent(edge.get(1), name -> nodes.size());
        }
        return new EdgeList(
                List.copyOf(nodes.keySet()), from, to, weights, edges.stream().anyMatch(edge -> edge.size() == 3));
    }

    private static double parseWeight(List<String> edge, int index) {
        String location = "edges[" + index + "]";
        String fix = "; write it as [from, to] or [from, to, number]";
        try {
            double weight = edge.size() == 3 ? Double.parseDouble(edge.get(2)) : Double.NaN;
            if (!Double.isFinite(weight)) {
                throw BadInput.at(location, edge + " is not an edge" + fix);
            }
            return weight;
        } catch (NumberFormatException _) {
            throw BadInput.at(location, edge.get(2) + " is not a number" + fix);
        }
    }

    /** Returns the index of the node that a parameter names. */
    public static int node(EdgeList list, String parameter, String name) {
        int node = list.nodes().indexOf(name);
        if (node < 0) {
            List<String> examples =
                    list.nodes().subList(0, Math.min(8, list.nodes().size()));
            throw BadInput.at(
                    parameter,
                    "no edge has a node named " + name + "; name one such as " + String.join(", ", examples));
        }
        return node;
    }

    public static void requireNoNegativeWeight(EdgeList list, String meaning) {
        for (int edge = 0; edge < list.edges(); edge++) {
            if (list.weights()[edge] < 0) {
                throw new BadInput("the edge from " + list.nodes().get(list.from()[edge]) + " to "
                        + list.nodes().get(list.to()[edge]) + " has the " + meaning + " " + list.weights()[edge]
                        + ", but it must be non-negative");
            }
        }
    }
}
