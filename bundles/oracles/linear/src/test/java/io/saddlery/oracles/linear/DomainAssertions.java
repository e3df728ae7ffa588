package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Decomposition;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Assertions that compare a domain with its vertices, found by brute force. */
final class DomainAssertions {
    static final Saddlery SADDLERY = Saddlery.onClasspath();

    private DomainAssertions() {}

    /** Draws a Gaussian cost, or small integers so that there are ties, at a scale between 1e-150 and 1e150. */
    static double[] drawCost(RandomStream random, int dimension) {
        double scale = Math.scalb(1.0, random.nextInt(-500, 500));
        boolean ties = random.nextInt(3) == 0;
        return DoubleStream.generate(() -> scale * (ties ? random.nextInt(-1, 2) : random.nextGaussian()))
                .limit(dimension)
                .toArray();
    }

    static double computeMinimum(Capabilities domain, double[] cost) {
        double[] vertex = Vectors.filled(cost.length, Double.NaN);
        domain.require(LinearOracle.KEY).minimise(cost, vertex);
        assertThat(domain.require(Domain.KEY).violation(vertex)).isLessThan(1e-9);
        return Vectors.dot(cost, vertex);
    }

    /** Lists the 0/1 vectors that satisfy {@code test}. */
    static List<double[]> listBinaryVectors(int dimension, Predicate<double[]> test) {
        return IntStream.range(0, 1 << dimension)
                .mapToObj(bits -> IntStream.range(0, dimension)
                        .mapToDouble(i -> (bits >> i) & 1)
                        .toArray())
                .filter(test)
                .toList();
    }

    static void assertMatchesVertices(String yaml, List<double[]> vertices) {
        Capabilities capabilities = SADDLERY.domain(yaml);
        Domain domain = capabilities.require(Domain.KEY);
        LinearOracle reused = capabilities.require(LinearOracle.KEY);
        RandomStream random = new RandomStream(yaml.hashCode());
        double[] vertex = new double[domain.dimension()];
        for (int trial = 0; trial < 40; trial++) {
            double[] cost = drawCost(random, domain.dimension());
            double expectedMinimum = vertices.stream()
                    .mapToDouble(v -> Vectors.dot(cost, v))
                    .min()
                    .orElseThrow();
            reused.minimise(cost, vertex);
            assertThat(Vectors.dot(cost, vertex))
                    .as(yaml)
                    .isCloseTo(expectedMinimum, within(1e-9 * Vectors.norm(cost)))
                    .isEqualTo(computeMinimum(capabilities, cost));
        }
        assertIgnoresPenalties(yaml, reused, vertices, random);
        double maxDistance = vertices.stream()
                .flatMapToDouble(a -> vertices.stream().mapToDouble(b -> Vectors.distance(a, b)))
                .max()
                .orElseThrow();
        assertThat(domain.diameter()).as(yaml).isGreaterThanOrEqualTo(maxDistance - 1e-9);
        assertThat(domain.violation(Vectors.filled(domain.dimension(), -99))).isGreaterThan(1);
        assertIsProjection(capabilities, new double[domain.dimension()], domain.start());
        capabilities.find(Projection.KEY).ifPresent(_ -> assertProjectsOptimally(capabilities, random));
        capabilities
                .find(Decomposition.KEY)
                .ifPresent(decomposition -> assertDecomposes(decomposition, vertices, random));
    }

    /** A huge cost on a coordinate that the optimum avoids must not hide the other costs. */
    private static void assertIgnoresPenalties(
            String yaml, LinearOracle oracle, List<double[]> vertices, RandomStream random) {
        int dimension = vertices.getFirst().length;
        double[] actual = new double[dimension];
        for (int trial = 0; trial < 10; trial++) {
            double[] cost =
                    DoubleStream.generate(random::nextGaussian).limit(dimension).toArray();
            int penalised = random.nextInt(dimension);
            cost[penalised] = trial % 2 == 0 ? 1e15 : 1e100;
            double[] expected = vertices.stream()
                    .min(Comparator.comparingDouble(v -> Vectors.dot(cost, v)))
                    .orElseThrow();
            if (expected[penalised] == 0 && vertices.stream().allMatch(v -> v[penalised] == 0 || v[penalised] > 1e-9)) {
                oracle.minimise(cost, actual);
                cost[penalised] = 1e3;
                assertThat(Vectors.dot(cost, actual)).as(yaml).isCloseTo(Vectors.dot(cost, expected), within(1e-9));
            }
        }
    }

    static void assertProjectsOptimally(Capabilities domain, RandomStream random) {
        Projection projection = domain.require(Projection.KEY);
        for (double scale : new double[] {0, 1e-150, 0.01, 1, 30}) {
            double[] from = DoubleStream.generate(() -> scale * random.nextGaussian())
                    .limit(domain.require(Domain.KEY).dimension())
                    .toArray();
            double[] to = from.clone();
            projection.project(to);
            assertIsProjection(domain, from, to);
        }
    }

    /** A point is the projection of the target if no feasible direction decreases the distance. */
    static void assertIsProjection(Capabilities domain, double[] target, double[] point) {
        double[] gradient = point.clone();
        Vectors.addScaled(-1, target, gradient);
        assertThat(domain.require(Domain.KEY).violation(point)).isLessThan(1e-9);
        assertThat(Vectors.dot(gradient, point)).isCloseTo(computeMinimum(domain, gradient), within(1e-8));
    }

    private static void assertDecomposes(Decomposition decomposition, List<double[]> vertices, RandomStream random) {
        for (int atoms : new int[] {1, 3, 60}) {
            double[] weights =
                    DoubleStream.generate(random::nextExponential).limit(atoms).toArray();
            double[] point = new double[vertices.getFirst().length];
            for (double weight : weights) {
                Vectors.addScaled(weight / Vectors.sum(weights), vertices.get(random.nextInt(vertices.size())), point);
            }
            List<Decomposition.PureStrategy> strategies = decomposition.decompose(point);
            double[] mean = new double[point.length];
            strategies.forEach(strategy -> Vectors.addScaled(strategy.probability(), strategy.vertex(), mean));
            assertThat(mean).containsExactly(point, within(1e-7));
            assertThat(strategies)
                    .hasSizeLessThanOrEqualTo(point.length + 1)
                    .allMatch(strategy -> strategy.probability() > 0);
            assertThat(strategies).noneMatch(strategy -> strategy.label().contains("others"));
        }
    }

    static void assertRejected(String yaml, String expectedMessage) {
        assertThatThrownBy(() -> SADDLERY.domain(yaml))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(expectedMessage);
    }

    static List<String> decomposeToLabels(String yaml, double... point) {
        return SADDLERY.domain(yaml).require(Decomposition.KEY).decompose(point).stream()
                .map(Decomposition.PureStrategy::label)
                .toList();
    }
}
