package io.saddlery.formats;

import io.saddlery.formats.table.InputFile;
import io.saddlery.formats.table.InputTable;
import io.saddlery.formats.table.Row;
import io.saddlery.formats.table.RowReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A graph from a table with one edge on each row: from, to, and perhaps a weight. Edges keep their order.
 *
 * @param nodes the names, in order of first appearance
 * @param from for each edge, the index in {@code nodes} of its start
 * @param weights all 1 unless {@code weighted}
 */
public record EdgeList(List<String> nodes, int[] from, int[] to, double[] weights, boolean weighted) {
    private static final int EDGE_BYTES = 160;
    private static final Set<String> FROM = Set.of("from", "source", "src", "tail", "origin", "node1", "fromnode", "u");
    private static final Set<String> TO =
            Set.of("to", "target", "dst", "dest", "destination", "head", "node2", "tonode", "v");
    private static final Set<String> WEIGHT = Set.of("weight", "cost", "length", "distance", "value", "probability");

    /** The first data row, and the cell of each field; that of the weight is −1 if there is none. */
    private record Layout(int first, int from, int to, int weight) {}

    public int edges() {
        return from.length;
    }

    public static EdgeList read(Path file) {
        return read(file, Optional.empty());
    }

    public static EdgeList read(Path file, Optional<String> sheet) {
        InputTable table = InputTable.open(InputFile.of(file), DecimalMark.AUTO, sheet);
        Layout layout = detectLayout(table);
        EdgeList list = read(table, layout);
        Row top = table.getHead().get(layout.first());
        boolean hasHeader =
                layout.first() > 0 && table.getHead().get(layout.first() - 1).size() == top.size();
        return !hasHeader && !list.weighted && top.isText(0) && top.isText(1) && list.isFirstEdgeIsolated()
                ? read(table, new Layout(layout.first() + 1, layout.from(), layout.to(), layout.weight()))
                : list;
    }

    /** Returns whether the first edge shares no node with the others although they do, which marks it as a header. */
    private boolean isFirstEdgeIsolated() {
        return nodes.size() < 2 * edges()
                && to[0] == 1
                && IntStream.range(1, edges()).allMatch(edge -> from[edge] > 1 && to[edge] > 1);
    }

    private static EdgeList read(InputTable table, Layout layout) {
        table.requireMemory(table.findTypicalRow().size(), EDGE_BYTES);
        Map<String, Integer> nodes = new LinkedHashMap<>();
        IntStream.Builder from = IntStream.builder();
        IntStream.Builder to = IntStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        Row reference = table.getHead().get(layout.first());
        try (RowReader rows = table.openRows(layout.first())) {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                row.requireSize(reference.size(), reference);
                from.add(indexNode(row, layout.from(), nodes));
                to.add(indexNode(row, layout.to(), nodes));
                weights.add(layout.weight() < 0 ? 1 : row.requireNumber(layout.weight()));
            }
        }
        return new EdgeList(
                List.copyOf(nodes.keySet()),
                from.build().toArray(),
                to.build().toArray(),
                weights.build().toArray(),
                layout.weight() >= 0);
    }

    private static int indexNode(Row row, int cell, Map<String, Integer> nodes) {
        if (row.isEmpty(cell)) {
            throw row.createError(
                    "column " + (cell + 1) + " names no node; write each edge as from, to and perhaps a weight");
        }
        return nodes.computeIfAbsent(row.getText(cell), name -> nodes.size());
    }

    private static Layout detectLayout(InputTable table) {
        List<Row> head = table.getHead();
        for (int i = 0; i < Math.min(head.size(), 20); i++) {
            Row row = head.get(i);
            int from = row.findKey(FROM);
            int to = row.findKey(TO);
            if (from >= 0 && to >= 0 && isHeader(row, table) && !row.isMostlyNumbers()) {
                int other = row.size() == 3 && !table.findTypicalRow().isText(3 - from - to) ? 3 - from - to : -1;
                int weight = row.findKey(WEIGHT) >= 0 ? row.findKey(WEIGHT) : other;
                return requireEdges(table, new Layout(i + 1, from, to, weight));
            }
        }
        Row typical = table.findTypicalRow();
        if (typical.size() > 3) {
            throw typical.createError(
                    "this row has " + typical.size() + " cells; name the columns from, to and weight");
        }
        boolean weighted = typical.size() == 3 && !typical.getText(2).equals("{}");
        int first = 0;
        while (first < head.size() && isAboveEdges(head.get(first), table, weighted)) {
            first++;
        }
        return requireEdges(table, new Layout(first, 0, 1, weighted ? 2 : -1));
    }

    /** Nodes may be called source and target too, but then other edges contain them. */
    private static boolean isHeader(Row row, InputTable table) {
        List<String> names = row.getTexts(0, row.size());
        return table.getHead().stream()
                .noneMatch(edge -> edge != row && (names.contains(edge.getText(0)) || names.contains(edge.getText(1))));
    }

    /** Recognises titles, comments, and a header that has text where the edges have numbers. */
    private static boolean isAboveEdges(Row row, InputTable table, boolean weighted) {
        Row typical = table.findTypicalRow();
        if (row.startsWith('#') || row.startsWith('%') || (row.size() == 1 && typical.size() > 1)) {
            return true;
        }
        if (weighted) {
            return row.isText(0) && (row.isText(2) || !typical.isText(0)) && isHeader(row, table);
        }
        return row.isText(0)
                && row.isText(1)
                && table.getHead().stream()
                        .dropWhile(edge -> edge != row)
                        .skip(1)
                        .noneMatch(edge -> edge.isText(0) || edge.isText(1))
                && !typical.isText(0);
    }

    private static Layout requireEdges(InputTable table, Layout layout) {
        if (layout.first() == table.getHead().size()) {
            throw table.getFile().createError("the file has no edges; write each as from, to and perhaps a weight");
        }
        return layout;
    }
}
