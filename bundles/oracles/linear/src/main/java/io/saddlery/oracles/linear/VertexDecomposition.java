package io.saddlery.oracles.linear;

import io.saddlery.api.domain.Decomposition;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.numerics.MinNormPointSolver;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * Decomposes a point into a mixture of at most d + 1 vertices, with only the domain's linear oracle.
 *
 * <p>If the only inequalities are bounds, it follows Carathéodory's construction: subtracting the largest feasible
 * multiple of a vertex of the point's face leaves a point of a smaller face. Otherwise that multiple is unknown, and it
 * uses {@link MinNormPointSolver}.
 */
final class VertexDecomposition implements Decomposition {
    /** Relative values below this are rounding error. */
    private static final double ZERO_TOLERANCE = 1e-12;

    private static final double MIN_PROBABILITY = 1e-9;
    private static final int MAX_STORED_ENTRIES = 1 << 22;
    /** The work limit of the minimum-norm-point method, in multiplications. */
    private static final double MAX_WORK = 2e9;

    private final CombinatorialDomain domain;
    private final LinearOracle oracle;
    private final int dimension;

    VertexDecomposition(CombinatorialDomain domain) {
        this.domain = domain;
        oracle = domain.createOracle();
        dimension = domain.dimension();
    }

    @Override
    public List<PureStrategy> decompose(double[] point) {
        Map<String, PureStrategy> byLabel = new LinkedHashMap<>();
        for (PureStrategy strategy : domain.findUpperBounds()
                .map(upper -> decomposeByFaces(point, upper))
                .orElseGet(() -> decomposeByProjection(point))) {
            byLabel.merge(strategy.label(), strategy, VertexDecomposition::mergeStrategies);
        }
        double total =
                byLabel.values().stream().mapToDouble(PureStrategy::probability).sum();
        List<PureStrategy> strategies = byLabel.values().stream()
                .map(strategy -> new PureStrategy(strategy.label(), strategy.probability() / total, strategy.vertex()))
                .sorted(Comparator.comparingDouble(PureStrategy::probability).reversed())
                .toList();
        return markIfApproximate(strategies, point);
    }

    /** Recomputes the mean, and appends a note with probability 0 if it differs from {@code point}. */
    private static List<PureStrategy> markIfApproximate(List<PureStrategy> strategies, double[] point) {
        double[] mean = new double[point.length];
        strategies.forEach(strategy -> Vectors.addScaled(strategy.probability(), strategy.vertex(), mean));
        double distance = Vectors.distance(mean, point);
        if (distance <= 1e-6 * Vectors.norm(point)) {
            return strategies;
        }
        String note = String.format(
                Locale.ROOT, "(this list is approximate: its mean lies %.1e from the strategy)", distance);
        return Stream.concat(
                        strategies.stream(),
                        Stream.of(
                                new PureStrategy(note, 0, strategies.getFirst().vertex())))
                .toList();
    }

    /** Merges two strategies with the same label, such as flows that differ only by cycles. */
    private static PureStrategy mergeStrategies(PureStrategy a, PureStrategy b) {
        double probability = a.probability() + b.probability();
        Vectors.scale(a.probability() / probability, a.vertex());
        Vectors.addScaled(b.probability() / probability, b.vertex(), a.vertex());
        return new PureStrategy(a.label(), probability, a.vertex());
    }

    private List<PureStrategy> decomposeByFaces(double[] point, double[] upper) {
        List<PureStrategy> strategies = new ArrayList<>();
        double[] remainder = point.clone();
        double[] cost = new double[dimension];
        // Rounding is relative to the point, which may be far below a capacity that stands for no limit.
        double maxScale = 1e3 * Vectors.maxAbs(point);
        double mass = 1;
        while (mass > MIN_PROBABILITY && strategies.size() <= MAX_STORED_ENTRIES / dimension) {
            Arrays.setAll(cost, createFaceCost(remainder, upper, mass, maxScale));
            double[] vertex = new double[dimension];
            oracle.minimise(cost, vertex);
            double weight = computeMaxWeight(remainder, upper, mass, maxScale, vertex);
            if (weight <= ZERO_TOLERANCE / 2) {
                break;
            }
            strategies.add(new PureStrategy(domain.formatVertex(vertex), weight, vertex));
            Vectors.addScaled(-weight, vertex, remainder);
            mass -= weight;
        }
        if (mass > 100 * MIN_PROBABILITY) {
            Vectors.scale(1 / mass, remainder);
            strategies.add(new PureStrategy("all the others together, which are too many to list", mass, remainder));
        }
        return strategies;
    }

    /** A cost that restricts the oracle to the face, and prefers vertices that can take a large weight. */
    private IntToDoubleFunction createFaceCost(double[] remainder, double[] upper, double mass, double maxScale) {
        double barrier = 64.0 * dimension;
        return i -> {
            double fraction = upper[i] == 0 ? 0 : remainder[i] / upper[i];
            if (fraction == 0 || remainder[i] <= ZERO_TOLERANCE * Math.min(upper[i], maxScale)) {
                return barrier;
            }
            return mass - fraction <= ZERO_TOLERANCE ? -barrier : Math.log(mass / fraction);
        };
    }

    private static double computeMaxWeight(
            double[] remainder, double[] upper, double mass, double maxScale, double[] vertex) {
        double weight = mass;
        for (int i = 0; i < remainder.length; i++) {
            if (vertex[i] > ZERO_TOLERANCE * Math.min(upper[i], maxScale)) {
                weight = Math.min(weight, remainder[i] / vertex[i]);
            }
            if (upper[i] - vertex[i] > ZERO_TOLERANCE * upper[i]) {
                weight = Math.min(weight, (mass * upper[i] - remainder[i]) / (upper[i] - vertex[i]));
            }
        }
        return weight;
    }

    private List<PureStrategy> decomposeByProjection(double[] point) {
        double[] penalisedCost = new double[dimension];
        LinearOracle onFace = (cost, out) -> {
            for (int i = 0; i < dimension; i++) {
                penalisedCost[i] = point[i] <= ZERO_TOLERANCE ? 2.0 * dimension : cost[i];
            }
            oracle.minimise(penalisedCost, out);
        };
        MinNormPointSolver solver =
                new MinNormPointSolver(onFace, new double[dimension], Math.max(1, Vectors.norm(point)));
        solver.project(point.clone(), MAX_WORK);
        List<PureStrategy> strategies = new ArrayList<>();
        for (int k = 0; k < solver.getVertexCount(); k++) {
            if (solver.getWeight(k) > MIN_PROBABILITY) {
                double[] vertex = solver.copyVertex(k);
                strategies.add(new PureStrategy(domain.formatVertex(vertex), solver.getWeight(k), vertex));
            }
        }
        return strategies;
    }
}
