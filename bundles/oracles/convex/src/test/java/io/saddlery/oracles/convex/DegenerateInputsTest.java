package io.saddlery.oracles.convex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Box;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.IncrementalQuadraticSolver;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.domain.QuadraticOracle;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests every domain on ties, singular and identity matrices and extreme scales, against closed forms and brute force. */
class DegenerateInputsTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final double[] SCALES = {1e-150, 1, 1e150};
    private static final int DIMENSION = 4;

    private final SplittableRandom random = new SplittableRandom(9);

    /** A domain with its vertices; a ball has radius {@code scale} and no vertex list. */
    private record Case(Domain domain, double scale, List<double[]> vertices) {
        double computeMinimum(double[] cost) {
            return vertices.stream()
                    .mapToDouble(vertex -> Vectors.dot(cost, vertex))
                    .min()
                    .orElse(-scale * Vectors.norm(cost));
        }

        /** Convexity makes a feasible point optimal if no point is lower along its gradient. */
        void assertOptimal(double[] point, double[] gradient, double gradientScale) {
            String description = domain.name() + " of scale " + scale + ", gradient scale " + gradientScale;
            double[] normalised =
                    Arrays.stream(gradient).map(entry -> entry / gradientScale).toArray();
            assertThat(domain.violation(point)).as(description).isLessThan(1e-12 * scale);
            assertThat(Vectors.dot(normalised, point))
                    .as(description)
                    .isCloseTo(computeMinimum(normalised), within(1e-11 * scale));
        }
    }

    private static List<Case> createCases() {
        List<Case> cases = new ArrayList<>(List.of(new Case(new SimplexDomain(DIMENSION), 1, listCorners(1, 1, 1))));
        for (double scale : new double[] {1e-150, 1, 1e100}) {
            double[] lower = new double[DIMENSION];
            double[] upper = Vectors.filled(DIMENSION, scale);
            cases.add(new Case(new BoxDomain(lower, upper), scale, listCorners(scale, 0, DIMENSION)));
            cases.add(new Case(BudgetDomain.of(lower, upper, 2 * scale), scale, listCorners(scale, 2, 2)));
            cases.add(new Case(new BallDomain(DIMENSION, scale), scale, List.of()));
        }
        return cases;
    }

    private static List<double[]> listCorners(double scale, int minCount, int maxCount) {
        return IntStream.range(0, 1 << DIMENSION)
                .filter(bits -> Integer.bitCount(bits) >= minCount && Integer.bitCount(bits) <= maxCount)
                .mapToObj(bits -> IntStream.range(0, DIMENSION)
                        .mapToDouble(i -> scale * ((bits >> i) & 1))
                        .toArray())
                .toList();
    }

    private double[] drawTies(double scale) {
        return random.ints(DIMENSION, -1, 2).mapToDouble(entry -> scale * entry).toArray();
    }

    @Test
    void linearOraclesAndProjectionsAreExact() {
        for (Case test : createCases()) {
            Capabilities capabilities = SADDLERY.capabilities(test.domain());
            for (int trial = 0; trial < 90; trial++) {
                double scale = SCALES[trial % SCALES.length];
                double[] cost = drawTies(scale);
                double[] point = new double[DIMENSION];
                capabilities.require(LinearOracle.KEY).minimise(cost, point);
                test.assertOptimal(point, cost, scale);

                Vectors.copy(cost, point);
                capabilities.require(Projection.KEY).project(point);
                double[] gradient = point.clone();
                Vectors.addScaled(-1, cost, gradient);
                test.assertOptimal(point, gradient, scale + test.scale());
            }
        }
    }

    @Test
    void quadraticOraclesAreExact() {
        for (Case test : createCases()) {
            QuadraticOracle oracle = SADDLERY.capabilities(test.domain()).require(QuadraticOracle.KEY);
            for (int trial = 0; trial < 270; trial++) {
                double hessianScale = SCALES[trial % 3];
                double linearScale = SCALES[trial / 3 % 3];

                double[][] hessian = new double[DIMENSION][DIMENSION];
                double ridge = random.nextInt(2) * hessianScale;
                IntStream.range(0, DIMENSION).forEach(i -> hessian[i][i] = ridge);
                for (int rank = random.nextInt(3); rank > 0; rank--) {
                    double[] term = drawTies(1);
                    Vectors.addOuter(hessianScale, term, DIMENSION, term, DIMENSION, hessian);
                }
                double[] gradient = drawTies(linearScale);
                double[] point = test.domain().start();
                assertThat(oracle.minimise(hessian, gradient, point)).isTrue();
                Vectors.addTransposed(1, hessian, point, gradient);
                test.assertOptimal(point, gradient, linearScale + hessianScale * test.scale());
            }
        }
    }

    @Test
    void rankOneUpdatesAreExactForRepeatedAndZeroTerms() {
        for (Case test : createCases()) {
            for (double scale : new double[] {1e-75, 1, 1e75}) {
                IncrementalQuadraticSolver solver = SADDLERY.capabilities(test.domain())
                        .require(IncrementalQuadraticSolver.KEY)
                        .create(new int[] {DIMENSION}, test.domain().start());
                solver.setRidge(scale * scale);
                double[][] hessian = new double[DIMENSION][DIMENSION];
                IntStream.range(0, DIMENSION).forEach(i -> hessian[i][i] = scale * scale);
                for (int round = 1; round <= 30; round++) {
                    double[] term = round % 3 == 0 ? Vectors.filled(DIMENSION, round % 2 * scale) : drawTies(scale);
                    double weight = 5 * scale * test.scale();
                    double[] step = solver.currentMinimiser().clone();
                    solver.recentre();
                    solver.addTerm(term, weight);
                    Vectors.addOuter(1, term, DIMENSION, term, DIMENSION, hessian);
                    Vectors.addScaled(-1, solver.currentMinimiser(), step);
                    Vectors.scale(weight, term);
                    Vectors.addTransposed(-1, hessian, step, term);
                    test.assertOptimal(solver.currentMinimiser(), term, scale * weight);
                }
            }
        }
    }

    @Test
    void quadraticOraclesKeepASmallLinearTermNextToALargeOne() {
        QuadraticOracle free = SADDLERY.capabilities(new FreeDomain(3)).require(QuadraticOracle.KEY);
        QuadraticOracle box = SADDLERY.domain("{type: box, dimension: 3}").require(QuadraticOracle.KEY);
        double[][] hessian = {{1, 0, 0}, {0, 1, 0}, {0, 0, 0}};
        for (double small : new double[] {1e-11, 1e-20, 1e-150}) {
            assertThat(free.minimise(hessian, new double[] {1, 1, small}, new double[3]))
                    .isFalse();
            double[] point = new double[3];
            assertThat(box.minimise(hessian, new double[] {2, 0.5, small}, point))
                    .isTrue();
            assertThat(point).containsExactly(-1, -0.5, -1);
        }
    }

    @Test
    void singularQuadraticsAreBoundedIfTheLinearTermIsInTheirRange() {
        for (int trial = 0; trial < 500; trial++) {
            int size = 2 + trial % 7;
            double[][] hessian = new double[size][size];
            for (int rank = random.nextInt(1, size); rank > 0; rank--) {
                double[] term = random.doubles(size, -1, 1).toArray();
                Vectors.addOuter(1, term, size, term, size, hessian);
            }
            double[] gradient = new double[size];
            Vectors.multiply(hessian, random.doubles(size, -1, 1).toArray(), gradient);
            double[] point = new double[size];
            assertThat(SADDLERY.capabilities(new FreeDomain(size))
                            .require(QuadraticOracle.KEY)
                            .minimise(hessian, gradient, point))
                    .isTrue();
            Vectors.addTransposed(1, hessian, point, gradient);
            assertThat(Vectors.norm(gradient)).isLessThan(1e-9);
        }
    }

    @Test
    void hugeInactiveBoundsDoNotChangeABoxWithASum() {
        Capabilities below = SADDLERY.domain("{type: box, dimension: 3, lower: -1e18, upper: 1, sum: 0.5}");
        double[] point = new double[3];
        below.require(LinearOracle.KEY).minimise(new double[] {1, 3, 2}, point);
        assertThat(point).containsExactly(1, -1.5, 1);
        assertThat(below.require(Domain.KEY).start()).containsExactly(Vectors.filled(3, 0.5 / 3), within(1e-15));

        Box around = SADDLERY.domain("{type: box, lower: -5, upper: [1e18, 1, 1], sum: -2}")
                .require(Box.BOUNDS);
        assertThat(around.lower()).containsExactly(-4, -5, -5);
        assertThat(around.upper()).containsExactly(8, 1, 1);
    }
}
