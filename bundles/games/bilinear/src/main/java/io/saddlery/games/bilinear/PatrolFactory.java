package io.saddlery.games.bilinear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.GameContext;
import io.saddlery.api.game.GameFactory;
import io.saddlery.formats.EdgeList;
import io.saddlery.formats.EdgeLists;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/**
 * Creates patrol games: an evader, x, crosses a graph, and a defender, y, watches k of its edges. The payoff is the
 * total weight of the watched edges on the route; with weights of 1, the expected number of detections.
 *
 * <p>The evader's domain is the unit flows. In a graph with cycles these include routes with extra cycles, but no
 * weight is negative, so a cycle never helps, and the value is that of the game on simple paths.
 */
@Component
public final class PatrolFactory implements GameFactory<PatrolFactory.Parameters> {
    public record Parameters(
            @Param(
                    "The edges, each as [from, to] or [from, to, weight]. A weight, 1 unless given, is what the evader loses by crossing the edge while it is watched.")
            Optional<List<List<String>>> edges,

            @Param("An edge-list file, in place of edges.") Optional<Path> file,
            @Param(EdgeLists.SHEET_DESCRIPTION) Optional<String> sheet,
            @Param("The node where the evader starts.") String source,
            @Param("The node that the evader must reach.") String target,

            @Param(value = "The number of edges that the defender watches.", fallback = "1", min = 0)
            int k,

            @Param(value = "Whether edges are one-way. If not, one watcher sees both directions.", fallback = "true")
            boolean directed) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "patrol",
                "An evader picks a route and a defender watches k edges; the payoff is the total weight of the watched edges on the route.",
                Parameters.class);
    }

    @Override
    public Game create(Parameters parameters, GameContext context) {
        EdgeList graph = EdgeLists.given(parameters.edges(), parameters.file(), parameters.sheet(), context);
        EdgeLists.requireNoNegativeWeight(graph, "weight");
        if (parameters.k() > graph.edges()) {
            throw BadInput.at(
                    "k", "k is " + parameters.k() + ", but the graph has only " + graph.edges() + " edges; lower k");
        }
        if (graph.weighted() && parameters.file().isPresent()) {
            context.note("patrol: the file's weights are what the evader loses on a watched edge");
        }
        // Arc i is edge i; in an undirected graph the reversed edges follow.
        int[] edgeOf = IntStream.range(0, (parameters.directed() ? 1 : 2) * graph.edges())
                .map(arc -> arc % graph.edges())
                .toArray();
        List<List<String>> arcs = IntStream.range(0, edgeOf.length)
                .mapToObj(arc -> getEndpoints(graph, edgeOf[arc], arc >= graph.edges()))
                .toList();
        Domain routes = context.domain(
                "flows", Map.of("edges", arcs, "source", parameters.source(), "target", parameters.target()));
        List<String> names = createEdgeLabels(routes, graph.edges(), parameters.directed());
        Domain watchedEdges =
                context.domain("subsets", Map.of("dimension", graph.edges(), "k", parameters.k(), "labels", names));
        double[] weights =
                Arrays.stream(edgeOf).mapToDouble(edge -> graph.weights()[edge]).toArray();
        return new BilinearGame(
                routes, watchedEdges, MatrixCoupling.withOneEntryPerRow(graph.edges(), edgeOf, weights));
    }

    private static List<String> getEndpoints(EdgeList graph, int edge, boolean reversed) {
        String from = graph.nodes().get(graph.from()[edge]);
        String to = graph.nodes().get(graph.to()[edge]);
        return reversed ? List.of(to, from) : List.of(from, to);
    }

    private static List<String> createEdgeLabels(Domain routes, int edges, boolean directed) {
        return routes.labels().stream()
                .limit(edges)
                .map(label -> directed ? label : label.replace(" > ", " - "))
                .toList();
    }
}
