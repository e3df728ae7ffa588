package io.saddlery.oracles.convex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.State;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Product;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A feasible z minimises a convex function exactly when no vertex is lower along its gradient. */
class OptimalityTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private final SplittableRandom random = new SplittableRandom(5);

    private static List<Domain> createDomains(int n) {
        Domain box = new BoxDomain(Vectors.filled(n, -0.5), Vectors.filled(n, 1));
        Domain budget = BudgetDomain.of(Vectors.filled(n, -1), Vectors.filled(n, 1), n % 2);
        Domain simplex = new SimplexDomain(n);
        Domain ball = new BallDomain(n, 0.8);
        return List.of(
                box,
                budget,
                simplex,
                ball,
                Product.of(simplex, box, budget),
                Product.of(ball, simplex),
                Product.of(ball, new BallDomain(2, 2)),
                Product.of(new BallDomain(1, 0), simplex));
    }

    private double[] drawGaussian(int n, double scale) {
        return DoubleStream.generate(() -> scale * random.nextGaussian())
                .limit(n)
                .toArray();
    }

    private static void assertOptimal(Domain domain, double[] point, double[] gradient, double tolerance) {
        double[] vertex = new double[point.length];
        SADDLERY.capabilities(domain).require(LinearOracle.KEY).minimise(gradient, vertex);
        String description = domain.name() + " of " + point.length;
        assertThat(domain.violation(point)).as(description).isLessThan(1e-12);
        assertThat(Vectors.dot(gradient, point) - Vectors.dot(gradient, vertex))
                .as(description)
                .isCloseTo(0, within(tolerance));
    }

    @Test
    void projectionsAreOptimal() {
        for (int n : new int[] {1, 2, 3, 10, 300}) {
            for (Domain domain : createDomains(n)) {
                Projection projection = SADDLERY.capabilities(domain).require(Projection.KEY);
                for (double scale : new double[] {0, 0.01, 1, 1e9}) {
                    double[] target = drawGaussian(domain.dimension(), scale);
                    double[] point = target.clone();
                    projection.project(point);
                    double[] gradient = point.clone();
                    Vectors.addScaled(-1, target, gradient);
                    assertOptimal(domain, point, gradient, 1e-13 * n * (1 + scale));
                }
            }
        }
    }

    @Test
    void minimiserDoesNotDependOnEarlierCalls() {
        for (Domain domain : createDomains(4)) {
            QuadraticOracle oracle = SADDLERY.capabilities(domain).require(QuadraticOracle.KEY);
            int d = domain.dimension();
            double[][] matrix = new double[d][d];
            for (int trial = 0; trial < 60; trial++) {
                for (int r = 0; trial % 20 == 0 && r < d; r++) {
                    addTerm(matrix, drawGaussian(d, 1), new int[] {d});
                }
                double[] linear = drawGaussian(d, 3);
                double[] expected = domain.start();
                double[] point = domain.start();
                SADDLERY.capabilities(domain).require(QuadraticOracle.KEY).minimise(matrix, linear, expected);
                oracle.minimise(matrix, linear, point);
                assertThat(point).as(domain.name()).isEqualTo(expected);
            }
        }
    }

    @Test
    void minimisesQuadraticsOfEveryRank() {
        for (int n : new int[] {1, 2, 3, 4, 7, 15}) {
            for (Domain domain : createDomains(n)) {
                QuadraticOracle oracle = SADDLERY.capabilities(domain).require(QuadraticOracle.KEY);
                int d = domain.dimension();
                double[] point = domain.start();
                for (int trial = 0; trial < 24; trial++) {
                    double[][] matrix = new double[d][d];
                    double[] linear = drawGaussian(d, trial % 3);
                    for (int r = random.nextInt(d + 3); r > 0; r--) {
                        double[] v = drawGaussian(d, trial % 4 == 0 ? Math.pow(10, -random.nextInt(6)) : 1);
                        addTerm(matrix, v, new int[] {d});
                        Vectors.addScaled(0.3, v, linear);
                    }
                    assertThat(oracle.minimise(matrix, linear, point)).isTrue();
                    Vectors.addTransposed(1, matrix, point, linear);
                    assertOptimal(domain, point, linear, 1e-10);
                }
            }
        }
    }

    @Test
    void detectsUnboundedSingularQuadratics() {
        QuadraticOracle oracle = SADDLERY.capabilities(new FreeDomain(2)).require(QuadraticOracle.KEY);
        double[][] matrix = {{0.1, 0.3}, {0.3, 0.9}};
        double[] point = new double[2];
        assertThat(oracle.minimise(matrix, new double[] {-0.7, -2.1}, point)).isTrue();
        assertThat(point[0] + 3 * point[1]).isCloseTo(7, within(1e-12));
        assertThat(oracle.minimise(matrix, new double[] {1, 0}, point)).isFalse();
    }

    private static void addTerm(double[][] matrix, double[] v, int[] blockSizes) {
        int from = 0;
        for (int size : blockSizes) {
            for (int i = from; i < from + size; i++) {
                Vectors.addScaled(v[i], v, matrix[i], from, from + size);
            }
            from += size;
        }
    }

    /** Compares the solver with a dense copy of the quadratic, and with a second solver that is restored half-way. */
    private void assertTracksMinimum(
            Domain domain, int[] blockSizes, double ridge, boolean recentre, int rounds, int checks) {
        int d = domain.dimension();
        IncrementalQuadraticSolver.Factory factory =
                SADDLERY.capabilities(domain).require(IncrementalQuadraticSolver.KEY);
        IncrementalQuadraticSolver solver = factory.create(blockSizes, domain.start());
        IncrementalQuadraticSolver restored = factory.create(blockSizes, domain.start());
        solver.setRidge(ridge);
        double[][] matrix = new double[d][d];
        IntStream.range(0, d).forEach(i -> matrix[i][i] = ridge);
        double[] gradient = new double[d];
        double[] drift = drawGaussian(d, 0.5);
        for (int t = 1; t <= rounds; t++) {
            double[] v = drawGaussian(d, 1);
            Vectors.addScaled(1, drift, v);
            v[0] = v[d - 1];
            double[] move = solver.currentMinimiser().clone();
            for (IncrementalQuadraticSolver each : t > rounds / 2 ? List.of(solver, restored) : List.of(solver)) {
                if (recentre) {
                    each.recentre();
                    Arrays.fill(gradient, 0);
                }
                each.addTerm(v, 3);
            }
            addTerm(matrix, v, blockSizes);
            Vectors.addScaled(3, v, gradient);
            Vectors.addScaled(-1, solver.currentMinimiser(), move);
            Vectors.addTransposed(-1, matrix, move, gradient);
            if (t % (rounds / checks) == 0) {
                assertOptimal(domain, solver.currentMinimiser(), gradient, 1e-12 * d * (ridge + t));
            }
            if (t == rounds / 2) {
                State.restore(restored, State.save(solver).orElseThrow());
            }
        }
        assertThat(restored.currentMinimiser()).containsExactly(solver.currentMinimiser());
    }

    @Test
    void incrementalSolversStayOptimal() {
        for (int n : new int[] {1, 2, 5, 12}) {
            for (Domain domain : createDomains(n)) {
                int d = domain.dimension();
                int[] ones = IntStream.range(0, d).map(_ -> 1).toArray();
                for (int[] blockSizes : List.of(new int[] {d}, ones, d > 2 ? new int[] {2, d - 2} : ones)) {
                    assertTracksMinimum(domain, blockSizes, 0.05, true, 40, 20);
                    assertTracksMinimum(domain, blockSizes, 5, false, 40, 20);
                }
            }
        }
    }

    @Test
    void staysOptimalOverLongRunsAndManyFaceChanges() {
        for (Domain domain : createDomains(150).subList(0, 4)) {
            assertTracksMinimum(domain, new int[] {150}, 300, true, 600, 30);
        }
        for (Domain domain : createDomains(4).subList(0, 4)) {
            assertTracksMinimum(domain, new int[] {4}, 1, true, Integer.getInteger("long.rounds", 50_000), 10);
        }
    }
}
