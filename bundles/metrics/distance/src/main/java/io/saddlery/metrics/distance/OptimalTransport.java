package io.saddlery.metrics.distance;

import io.saddlery.numerics.CompensatedSum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Computes the optimal transport from a signed measure's positive masses to its negative ones, by successive shortest
 * paths with potentials (Ahuja, Magnanti and Orlin, section 9.7). The side with fewer points provides the sinks.
 */
final class OptimalTransport {
    private final SignedMeasure difference;
    private final DoubleUnaryOperator unitCost;
    private final int[] sinks;
    private final double[] residualCapacity;
    private final double[] potential;
    /** For each sink, the flow from each source. */
    private final List<Map<Integer, Double>> flows = new ArrayList<>();

    private final double[] pathLength;
    private final boolean[] scanned;
    private final int[] previousSource;
    private final int[] previousSink;

    /** Solves the problem; {@code unitCost} maps a distance to the cost of moving a unit of mass over it. */
    OptimalTransport(SignedMeasure difference, DoubleUnaryOperator unitCost) {
        this.difference = difference;
        this.unitCost = unitCost;
        double[] masses = difference.masses();
        int[] positive =
                IntStream.range(0, masses.length).filter(i -> masses[i] > 0).toArray();
        int[] negative =
                IntStream.range(0, masses.length).filter(i -> masses[i] < 0).toArray();
        boolean forward = negative.length <= positive.length;
        sinks = forward ? negative : positive;
        residualCapacity =
                Arrays.stream(sinks).mapToDouble(i -> Math.abs(masses[i])).toArray();
        potential = new double[sinks.length];
        pathLength = new double[sinks.length];
        scanned = new boolean[sinks.length];
        previousSource = new int[sinks.length];
        previousSink = new int[sinks.length];
        Arrays.stream(sinks).forEach(_ -> flows.add(new LinkedHashMap<>()));
        for (int source : forward ? positive : negative) {
            routeMass(source, Math.abs(masses[source]));
        }
    }

    /** The sum over all flows of the mass times {@code function} of the distance. */
    double sumOverFlows(DoubleUnaryOperator function) {
        CompensatedSum total = new CompensatedSum();
        for (int j = 0; j < sinks.length; j++) {
            int sink = sinks[j];
            flows.get(j)
                    .forEach((source, mass) ->
                            total.add(mass * function.applyAsDouble(difference.computeDistance(source, sink))));
        }
        return total.getValue();
    }

    double computeCost() {
        return sumOverFlows(unitCost);
    }

    private void routeMass(int source, double mass) {
        double remaining = mass;
        while (remaining > 0) {
            int end = findShortestPath(source);
            if (end < 0) {
                return; // Every sink is saturated, so the remainder is a rounding error.
            }
            remaining -= augmentPath(end, remaining);
        }
    }

    /** Dijkstra's search for the nearest sink with residual capacity, through saturated sinks. */
    private int findShortestPath(int source) {
        Arrays.fill(pathLength, Double.POSITIVE_INFINITY);
        Arrays.fill(scanned, false);
        relaxEdges(source, -1, 0);
        int next = findNearestSink();
        for (; next >= 0 && residualCapacity[next] <= 0; next = findNearestSink()) {
            scanned[next] = true;
            for (int other : flows.get(next).keySet()) {
                relaxEdges(other, next, pathLength[next] - computeReducedCost(other, next));
            }
        }
        for (int j = 0; next >= 0 && j < sinks.length; j++) {
            potential[j] += scanned[j] ? pathLength[j] - pathLength[next] : 0;
        }
        return next;
    }

    private void relaxEdges(int source, int from, double base) {
        for (int j = 0; j < sinks.length; j++) {
            double length = scanned[j] ? Double.POSITIVE_INFINITY : base + computeReducedCost(source, j);
            if (length < pathLength[j]) {
                pathLength[j] = length;
                previousSource[j] = source;
                previousSink[j] = from;
            }
        }
    }

    private double computeReducedCost(int source, int sink) {
        return unitCost.applyAsDouble(difference.computeDistance(source, sinks[sink])) - potential[sink];
    }

    private int findNearestSink() {
        int best = -1;
        for (int j = 0; j < sinks.length; j++) {
            if (!scanned[j]
                    && (best < 0
                            || pathLength[j] < pathLength[best]
                            || (pathLength[j] == pathLength[best] && residualCapacity[j] > 0))) {
                best = j;
            }
        }
        return best;
    }

    private double augmentPath(int end, double available) {
        double mass = Math.min(available, residualCapacity[end]);
        for (int j = end; previousSink[j] >= 0; j = previousSink[j]) {
            mass = Math.min(mass, flows.get(previousSink[j]).getOrDefault(previousSource[j], 0.0));
        }
        residualCapacity[end] -= mass;
        for (int j = end; j >= 0; j = previousSink[j]) {
            flows.get(j).merge(previousSource[j], mass, Double::sum);
            if (previousSink[j] >= 0) {
                flows.get(previousSink[j])
                        .merge(previousSource[j], -mass, (flow, change) -> flow + change > 0 ? flow + change : null);
            }
        }
        return mass;
    }
}
