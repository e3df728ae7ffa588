package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.formats.EdgeList;
import io.saddlery.formats.EdgeLists;
import io.saddlery.numerics.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates the mixtures of paths in an acyclic graph. */
@Component
public final class PathsFactory implements DomainFactory<PathsFactory.Parameters> {
    public record Parameters(
            @Param(FlowNetwork.EDGES_DESCRIPTION) Optional<List<List<String>>> edges,
            @Param(FlowNetwork.FILE_DESCRIPTION) Optional<Path> file,
            @Param(EdgeLists.SHEET_DESCRIPTION) Optional<String> sheet,
            @Param("The node where every path starts.") String source,
            @Param("The node where every path ends.") String target) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "paths",
                "Mixtures of paths in an acyclic graph: each coordinate is the probability that an edge is used.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        EdgeList edgeList = EdgeLists.given(parameters.edges(), parameters.file(), parameters.sheet(), context);
        FlowNetwork network = FlowNetwork.of(
                edgeList, parameters.source(), parameters.target(), 1, Vectors.filled(edgeList.edges(), 1));
        int[] order = ShortestPathOracle.sortEdges(network.graph())
                .orElseThrow(
                        () -> new BadInput(
                                "the graph has a cycle, and paths requires an acyclic graph; remove an edge of the cycle, or use flows with an amount of 1"));
        return FlowPolytope.of("paths", network, () -> new ShortestPathOracle(network, order));
    }
}
