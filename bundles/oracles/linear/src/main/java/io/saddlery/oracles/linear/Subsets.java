package io.saddlery.oracles.linear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.BudgetProjection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The hypersimplex: coordinates between 0 and 1 that sum to k. */
record Subsets(int dimension, int k, List<String> labels) implements CombinatorialDomain {
    @Override
    public String name() {
        return "subsets";
    }

    @Override
    public double diameter() {
        return Math.sqrt(2.0 * Math.min(k, dimension - k));
    }

    @Override
    public double[] start() {
        return Vectors.filled(dimension, (double) k / dimension);
    }

    @Override
    public double violation(double[] point) {
        double maxViolation = Math.abs(Vectors.sum(point) - k);
        for (double probability : point) {
            maxViolation = Math.max(maxViolation, Math.abs(probability - 0.5) - 0.5);
        }
        return maxViolation;
    }

    @Override
    public void offer(Offers offers) {
        CombinatorialDomain.super.offer(offers);
        offers.supply(
                Box.BOUNDS,
                () -> new Box(
                        Vectors.filled(dimension, k == dimension ? 1 : 0), Vectors.filled(dimension, Math.min(k, 1))));
        offers.supply(
                Projection.KEY, () -> new BudgetProjection(new double[dimension], Vectors.filled(dimension, 1), k));
    }

    /** Selects with a heap either the k chosen items or the others, whichever are fewer. */
    @Override
    public LinearOracle createOracle() {
        int heapSize = Math.min(k, dimension - k);
        double sign = heapSize == k ? -1 : 1;
        MinHeap heap = new MinHeap(heapSize);
        return (cost, out) -> {
            for (int i = 0; i < heapSize; i++) {
                heap.push(sign * cost[i], i);
            }
            for (int i = heapSize; i < dimension && heapSize > 0; i++) {
                if (sign * cost[i] > heap.getMinKey()) {
                    heap.replaceMin(sign * cost[i], i);
                }
            }
            Arrays.fill(out, heapSize == k ? 0 : 1);
            for (int index = 0; index < heapSize; index++) {
                out[heap.getItem(index)] = heapSize == k ? 1 : 0;
            }
            heap.clear();
        };
    }

    @Override
    public String formatVertex(double[] vertex) {
        return IntStream.range(0, dimension)
                .filter(i -> vertex[i] > 0)
                .mapToObj(i -> labels.isEmpty() ? String.valueOf(i + 1) : labels.get(i))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    @Override
    public Optional<double[]> findUpperBounds() {
        return Optional.of(Vectors.filled(dimension, 1));
    }
}
