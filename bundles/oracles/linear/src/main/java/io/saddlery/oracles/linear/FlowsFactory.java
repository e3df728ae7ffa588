package io.saddlery.oracles.linear;

import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.formats.EdgeList;
import io.saddlery.formats.EdgeLists;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates the flow polytope of a directed graph with capacities. */
@Component
public final class FlowsFactory implements DomainFactory<FlowsFactory.Parameters> {
    public record Parameters(
            @Param(
                    "The edges, each as [from, to] or [from, to, capacity]; a capacity is 1 unless given. Each is one coordinate.")
            Optional<List<List<String>>> edges,

            @Param(FlowNetwork.FILE_DESCRIPTION) Optional<Path> file,
            @Param(EdgeLists.SHEET_DESCRIPTION) Optional<String> sheet,
            @Param("The node where the flow starts.") String source,
            @Param("The node where it ends.") String target,

            @Param(
                    value = "The total flow from source to target.",
                    fallback = "1",
                    positive = true,
                    max = LinearDomainLimits.MAX_RADIUS)
            double amount) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "flows",
                "Flows of a given amount through a directed graph with capacities, which may have cycles.",
                Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        EdgeList edgeList = EdgeLists.given(parameters.edges(), parameters.file(), parameters.sheet(), context);
        EdgeLists.requireNoNegativeWeight(edgeList, "capacity");
        double amount = parameters.amount();
        Optional<int[]> order = ShortestPathOracle.sortEdges(new Multigraph(edgeList));
        // In an acyclic graph no edge carries more than the amount, and if every edge can, one path is optimal.
        double maxEdgeFlow = order.isPresent() ? amount : Double.POSITIVE_INFINITY;
        double[] capacities = Arrays.stream(edgeList.weights())
                .map(capacity -> Math.min(capacity, maxEdgeFlow))
                .toArray();
        FlowNetwork network = FlowNetwork.of(edgeList, parameters.source(), parameters.target(), amount, capacities);
        boolean singlePath = Arrays.stream(capacities).allMatch(capacity -> capacity == maxEdgeFlow);
        return FlowPolytope.of(
                "flows",
                network,
                () -> singlePath
                        ? new ShortestPathOracle(network, order.orElseThrow())
                        : new MinCostFlowOracle(network));
    }
}
