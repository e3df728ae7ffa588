package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class NormBallsTest {
    private final RandomStream random = new RandomStream(1);

    private static RealMatrix toMatrix(double[] point, int columns) {
        return MatrixUtils.createRealMatrix(IntStream.range(0, point.length / columns)
                .mapToObj(i -> Arrays.copyOfRange(point, i * columns, (i + 1) * columns))
                .toArray(double[][]::new));
    }

    @Test
    void l1BallMatchesItsVertices() {
        DomainAssertions.assertMatchesVertices(
                "{type: l1-ball, dimension: 2, radius: 3}",
                List.of(new double[] {3, 0}, new double[] {-3, 0}, new double[] {0, 3}, new double[] {0, -3}));
        DomainAssertions.assertMatchesVertices("{type: l1-ball, dimension: 3, radius: 0}", List.of(new double[3]));
    }

    @Test
    void lpBallsAttainTheDualNorm() {
        for (double p : new double[] {1.1, 1.5, 2, 3, 100}) {
            Capabilities ball =
                    DomainAssertions.SADDLERY.domain("{type: lp-ball, dimension: 9, radius: 2, p: " + p + "}");
            for (int trial = 0; trial < 20; trial++) {
                double[] cost = DomainAssertions.drawCost(random, 9);
                double q = p / (p - 1);
                double scale = Vectors.maxAbs(cost);
                double dual = scale
                        * Math.pow(
                                Arrays.stream(cost)
                                        .map(c -> Math.pow(Math.abs(c / scale), q))
                                        .sum(),
                                1 / q);
                assertThat(DomainAssertions.computeMinimum(ball, cost)).isCloseTo(-2 * dual, within(1e-12 * dual));
            }
        }
        assertThat(DomainAssertions.SADDLERY
                        .domain("{type: lp-ball, dimension: 16, p: 4}")
                        .require(Domain.KEY)
                        .diameter())
                .isEqualTo(4);
    }

    @Test
    void nuclearBallMatchesSvd() {
        for (int[] shape : new int[][] {{1, 1}, {1, 5}, {5, 1}, {3, 3}, {4, 9}, {20, 7}, {70, 60}}) {
            Capabilities ball = DomainAssertions.SADDLERY.domain(
                    "{type: nuclear-ball, radius: 2, rows: %d, columns: %d}".formatted(shape[0], shape[1]));
            for (double[] cost : createCosts(shape[0], shape[1])) {
                double norm = new SingularValueDecomposition(toMatrix(cost, shape[1])).getNorm();
                assertThat(DomainAssertions.computeMinimum(ball, cost)).isCloseTo(-2 * norm, within(1e-11 * norm));
                ball.require(Projection.KEY).project(cost);
                assertThat(Vectors.sum(new SingularValueDecomposition(toMatrix(cost, shape[1])).getSingularValues()))
                        .isLessThan(2 + 1e-9);
            }
            DomainAssertions.assertProjectsOptimally(ball, random);
        }
    }

    @Test
    void spectrahedronMatchesSvd() {
        for (int size : new int[] {1, 2, 7, 60}) {
            Capabilities set = DomainAssertions.SADDLERY.domain("{type: spectrahedron, trace: 3, size: " + size + "}");
            for (double[] cost : createCosts(size, size)) {
                assertThat(DomainAssertions.computeMinimum(set, cost))
                        .isCloseTo(3 * computeMinEigenvalue(cost, size), within(1e-11 * Vectors.norm(cost)));
                set.require(Projection.KEY).project(cost);
                assertThat(computeMinEigenvalue(cost, size)).isGreaterThan(-1e-9);
            }
            DomainAssertions.assertProjectsOptimally(set, random);
        }
    }

    /** Shifted to be positive definite, its eigenvalues are its singular values. */
    private static double computeMinEigenvalue(double[] point, int size) {
        double shift = Vectors.norm(point);
        RealMatrix square = toMatrix(point, size);
        RealMatrix shifted = square.add(square.transpose())
                .scalarMultiply(0.5)
                .add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(shift));
        return new SingularValueDecomposition(shifted).getSingularValues()[size - 1] - shift;
    }

    /** Hipparchus has absolute tolerances. {@link SpectralDomainsTest} covers extreme scales. */
    private static double[] normalise(double[] cost) {
        double scale = Math.max(Double.MIN_NORMAL, Vectors.maxAbs(cost));
        return Arrays.stream(cost).map(entry -> 3 * entry / scale).toArray();
    }

    /** Zero, rank one, a tight cluster of singular values, and random ones. */
    private List<double[]> createCosts(int rows, int columns) {
        double[] cluster = new double[rows * columns];
        IntStream.range(0, Math.min(rows, columns))
                .forEach(i -> cluster[i * columns + i] = i < 5 ? -1 - 1e-8 * i : 1.0 / i);
        return Stream.concat(
                        Stream.of(new double[rows * columns], Vectors.filled(rows * columns, 1), cluster),
                        Stream.generate(() -> DomainAssertions.drawCost(random, rows * columns))
                                .map(NormBallsTest::normalise)
                                .limit(5))
                .toList();
    }
}
