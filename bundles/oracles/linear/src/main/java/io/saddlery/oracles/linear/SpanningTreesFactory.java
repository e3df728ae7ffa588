package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.formats.EdgeLists;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates the mixtures of a graph's spanning trees. */
@Component
public final class SpanningTreesFactory implements DomainFactory<SpanningTreesFactory.Parameters> {
    public record Parameters(
            @Param(FlowNetwork.EDGES_DESCRIPTION) Optional<List<List<String>>> edges,
            @Param(FlowNetwork.FILE_DESCRIPTION) Optional<Path> file,
            @Param(EdgeLists.SHEET_DESCRIPTION) Optional<String> sheet) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "spanning-trees",
                "Mixtures of an undirected graph's spanning trees: each coordinate is the probability that an edge is used.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        Multigraph graph =
                new Multigraph(EdgeLists.given(parameters.edges(), parameters.file(), parameters.sheet(), context));
        LinearOracle prim = SpanningTrees.createPrimOracle(graph);
        double[] tree = new double[graph.getEdgeCount()];
        prim.minimise(new double[graph.getEdgeCount()], tree);
        int reachedCount = 1 + (int) Vectors.sum(tree);
        if (reachedCount < graph.getNodeCount()) {
            throw new BadInput("the graph is not connected: " + graph.getNodeName(0) + " reaches only " + reachedCount
                    + " of its " + graph.getNodeCount() + " nodes; add edges that join its components");
        }
        return new SpanningTrees(graph, OriginProjection.findNearestToOrigin(graph.getEdgeCount(), prim));
    }
}
