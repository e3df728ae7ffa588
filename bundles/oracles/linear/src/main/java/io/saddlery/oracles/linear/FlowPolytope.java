package io.saddlery.oracles.linear;

import io.saddlery.api.BadInput;
import io.saddlery.api.Offers;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The feasible flows of a network. The diameter is an upper bound: flows are non-negative, so ‖a − b‖² ≤ ‖a‖² + ‖b‖².
 */
record FlowPolytope(
        String name, FlowNetwork network, Supplier<LinearOracle> oracleFactory, double diameter, double[] startPoint)
        implements CombinatorialDomain {
    static FlowPolytope of(String name, FlowNetwork network, Supplier<LinearOracle> oracles) {
        double[] capacities = network.capacities();
        LinearOracle oracle = oracles.get();
        double[] flow = new double[capacities.length];
        oracle.minimise(new double[flow.length], flow);
        if (network.computeViolation(flow) > 1e-9 * network.amount()) {
            Multigraph graph = network.graph();
            String endpoints =
                    " from " + graph.getNodeName(network.source()) + " to " + graph.getNodeName(network.target());
            throw new BadInput(
                    Arrays.stream(capacities).allMatch(capacity -> capacity >= network.amount())
                            ? "no path leads" + endpoints + "; add edges, or check their directions"
                            : "the edges cannot carry " + network.amount() + endpoints
                                    + "; lower the amount or raise the capacities");
        }
        oracle.minimise(Arrays.stream(capacities).map(capacity -> -capacity).toArray(), flow);
        double diameter = Math.min(Vectors.norm(capacities), Math.sqrt(2 * Vectors.dot(capacities, flow)));
        return new FlowPolytope(
                name, network, oracles, diameter, OriginProjection.findNearestToOrigin(flow.length, oracle));
    }

    @Override
    public int dimension() {
        return network.graph().getEdgeCount();
    }

    @Override
    public double[] start() {
        return startPoint.clone();
    }

    @Override
    public double violation(double[] point) {
        return network.computeViolation(point);
    }

    @Override
    public List<String> labels() {
        return network.graph().formatEdges(">");
    }

    @Override
    public LinearOracle createOracle() {
        return oracleFactory.get();
    }

    /** Negative costs would send flow around every cycle, which is slow, so the noise only increases costs. */
    @Override
    public void offer(Offers offers) {
        CombinatorialDomain.super.offer(offers);
        if (ShortestPathOracle.sortEdges(network.graph()).isEmpty()) {
            offers.share(Noise.PREFERRED, Noise.TOLL);
        }
    }

    @Override
    public String formatVertex(double[] vertex) {
        return network.formatFlow(vertex);
    }

    @Override
    public Optional<double[]> findUpperBounds() {
        return Optional.of(network.capacities());
    }
}
