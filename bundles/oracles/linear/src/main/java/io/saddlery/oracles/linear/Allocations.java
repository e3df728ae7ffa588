package io.saddlery.oracles.linear;

import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.tropical.MinPlusConvolution;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The mixtures of allocations of integer units to fields. An allocation is a path in a layered graph whose node (f, n)
 * means that the first f fields have n units. This set is that graph's flow polytope, with the edges that give one
 * field the same number summed, so it has fields × (units + 1) coordinates instead of about fields × units²/2.
 */
record Allocations(int units, int fields) implements CombinatorialDomain {
    @Override
    public String name() {
        return "allocations";
    }

    @Override
    public int dimension() {
        return fields * (units + 1);
    }

    @Override
    public double diameter() {
        return fields == 1 ? 0 : Math.sqrt(2.0 * Math.min(fields, 2 * units));
    }

    /** By symmetry the nearest point is the same in every field, so it is found among the mean distributions. */
    @Override
    public double[] start() {
        LinearOracle allocationOracle = createOracle();
        double[] vertex = new double[dimension()];
        LinearOracle meanOracle = (cost, out) -> {
            allocationOracle.minimise(repeatForEachField(cost), vertex);
            Arrays.fill(out, 0);
            for (int i = 0; i < vertex.length; i++) {
                out[i % out.length] += vertex[i] / fields;
            }
        };
        double maxWork = OriginProjection.MAX_WORK / (1 + dimension() / 2000.0);
        return repeatForEachField(OriginProjection.findNearestToOrigin(units + 1, meanOracle, maxWork));
    }

    private double[] repeatForEachField(double[] row) {
        double[] all = new double[dimension()];
        Arrays.setAll(all, i -> row[i % row.length]);
        return all;
    }

    @Override
    public double violation(double[] point) {
        double maxViolation = -point[Vectors.argMin(point)];
        double used = 0;
        for (int field = 0; field < fields; field++) {
            double sum = 0;
            for (int n = 0; n <= units; n++) {
                sum += point[field * (units + 1) + n];
                used += n * point[field * (units + 1) + n];
            }
            maxViolation = Math.max(maxViolation, Math.abs(sum - 1));
        }
        return Math.max(maxViolation, Math.abs(used - units) / (units + 1));
    }

    /** Finds the shortest path layer by layer. */
    @Override
    public LinearOracle createOracle() {
        MinPlusConvolution convolution = new MinPlusConvolution(units + 1);
        double[][] minCosts = new double[fields][units + 1];
        double[] cost = new double[dimension()];
        return (rawCost, out) -> {
            subtractFieldMinima(rawCost, cost);
            System.arraycopy(cost, 0, minCosts[0], 0, units + 1);
            for (int field = 1; field < fields - 1; field++) {
                convolution.convolve(minCosts[field - 1], cost, field * (units + 1), minCosts[field]);
            }
            Arrays.fill(out, 0);
            int remaining = units;
            for (int field = fields - 1; field > 0; field--) {
                int assigned = findBestLastStep(minCosts[field - 1], cost, field * (units + 1), remaining);
                out[field * (units + 1) + assigned] = 1;
                remaining -= assigned;
            }
            out[remaining] = 1;
        };
    }

    /** Every allocation takes one entry from each field, so shifting a field's costs does not change the minimiser. */
    private void subtractFieldMinima(double[] cost, double[] out) {
        for (int from = 0; from < cost.length; from += units + 1) {
            double min = cost[from];
            for (int i = from; i <= from + units; i++) {
                if (cost[i] < min) {
                    min = cost[i];
                }
            }
            for (int i = from; i <= from + units; i++) {
                out[i] = cost[i] - min;
            }
        }
    }

    private static int findBestLastStep(double[] previousCosts, double[] cost, int from, int remaining) {
        int best = 0;
        double min = Double.POSITIVE_INFINITY;
        for (int assigned = 0; assigned <= remaining; assigned++) {
            double total = previousCosts[remaining - assigned] + cost[from + assigned];
            if (total < min) {
                min = total;
                best = assigned;
            }
        }
        return best;
    }

    @Override
    public String formatVertex(double[] vertex) {
        return IntStream.range(0, vertex.length)
                .filter(i -> vertex[i] > 0)
                .mapToObj(i -> String.valueOf(i % (units + 1)))
                .collect(Collectors.joining(" "));
    }

    @Override
    public Optional<double[]> findUpperBounds() {
        return Optional.empty();
    }
}
