package io.saddlery.oracles.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.RandomStream;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.perturbation.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

/** Tests the nuclear ball and the spectrahedron on matrices that are built from a known, degenerate spectrum. */
class SpectralDomainsTest {
    private static final double[] SCALES = {1e-150, 1, 1e150};
    private static final int[] SIZES = {2, 3, 8, 30};

    private final RandomStream random = new RandomStream(1);

    /** The columns of an orthogonal matrix, of which the first is the Lanczos start vector. */
    private RealMatrix createBasis(int size) {
        double[][] rows = new double[size][size];
        for (int i = 0; i < size; i++) {
            Noise.GAUSSIAN.draw(i == 0 ? 0 : random.nextLong(), rows[i]);
        }
        return new QRDecomposition(MatrixUtils.createRealMatrix(rows).transpose()).getQ();
    }

    /** The start vector is an eigenvector of the first value, which is mostly not the extreme one. */
    private List<double[]> createSpectra(int size) {
        List<double[]> spectra = new ArrayList<>();
        for (double first : new double[] {0, 1, -1, 2 - 1e-9, -2 + 1e-9}) {
            for (double last : new double[] {0, 2, -2}) {
                for (int ties : new int[] {0, 1, 3}) {
                    double[] spectrum = DoubleStream.generate(() -> ties == 3 ? random.nextInt(-1, 2) : ties)
                            .limit(size)
                            .toArray();
                    spectrum[0] = first;
                    spectrum[size - 1] = last;
                    spectra.add(spectrum);
                }
            }
        }
        return spectra;
    }

    private static double[] compose(RealMatrix basis, double[] spectrum, double scale) {
        double[] point = Vectors.concatenate(basis.multiply(MatrixUtils.createRealDiagonalMatrix(spectrum))
                .multiplyTransposed(basis)
                .getData());
        Vectors.scale(scale, point);
        return point;
    }

    @Test
    void linearOraclesFindEigenvectorsOrthogonalToTheStartVector() {
        for (int size : SIZES) {
            Capabilities ball =
                    DomainAssertions.SADDLERY.domain("{type: nuclear-ball, rows: %1$d, columns: %1$d}".formatted(size));
            Capabilities spectrahedron = DomainAssertions.SADDLERY.domain("{type: spectrahedron, size: " + size + "}");
            RealMatrix basis = createBasis(size);
            for (double[] spectrum : createSpectra(size)) {
                for (double scale : SCALES) {
                    double[] cost = compose(basis, spectrum, scale);
                    assertThat(DomainAssertions.computeMinimum(ball, cost) / scale)
                            .isCloseTo(-Vectors.maxAbs(spectrum), within(1e-11));
                    assertThat(DomainAssertions.computeMinimum(spectrahedron, cost) / scale)
                            .isCloseTo(Arrays.stream(spectrum).min().orElseThrow(), within(1e-11));
                }
            }
        }
    }

    @Test
    void projectionsThresholdTheSpectrum() {
        for (int size : SIZES) {
            RealMatrix basis = createBasis(size);
            for (double scale : new double[] {1e-150, 1, 1e100}) {
                Projection ball = DomainAssertions.SADDLERY
                        .domain("{type: nuclear-ball, rows: %1$d, columns: %1$d, radius: %2$s}".formatted(size, scale))
                        .require(Projection.KEY);
                Projection spectrahedron = DomainAssertions.SADDLERY
                        .domain("{type: spectrahedron, size: " + size + ", trace: " + scale + "}")
                        .require(Projection.KEY);
                for (double[] spectrum : createSpectra(size)) {
                    assertProjects(spectrahedron, basis, spectrum, thresholdToSumOne(spectrum), scale);
                    double[] magnitudes = Arrays.stream(spectrum).map(Math::abs).toArray();
                    double[] shrunk = Vectors.sum(magnitudes) > 1 ? thresholdToSumOne(magnitudes) : magnitudes;
                    Arrays.setAll(shrunk, i -> Math.copySign(shrunk[i], spectrum[i]));
                    assertProjects(ball, basis, spectrum, shrunk, scale);
                }
            }
        }
    }

    private static void assertProjects(
            Projection projection, RealMatrix basis, double[] spectrum, double[] expected, double scale) {
        double[] point = compose(basis, spectrum, scale);
        projection.project(point);
        assertThat(Vectors.distance(point, compose(basis, expected, scale)) / scale)
                .isLessThan(1e-11);
    }

    private static double[] thresholdToSumOne(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double threshold = IntStream.range(0, values.length)
                .mapToDouble(from -> (Arrays.stream(sorted, from, values.length).sum() - 1) / (values.length - from))
                .max()
                .orElseThrow();
        return Arrays.stream(values)
                .map(value -> Math.max(0, value - threshold))
                .toArray();
    }

    /** The iterates of Frank–Wolfe on an identity term make the start vector an eigenvector of later costs. */
    @Test
    void staysExactOnCostsBuiltFromItsOwnVertices() {
        for (int[] shape : new int[][] {{3, 3}, {4, 7}, {9, 5}}) {
            Capabilities ball = DomainAssertions.SADDLERY.domain(
                    "{type: nuclear-ball, rows: %d, columns: %d}".formatted(shape[0], shape[1]));
            double[] cost = new double[shape[0] * shape[1]];
            IntStream.range(0, Math.min(shape[0], shape[1])).forEach(i -> cost[i * shape[1] + i] = 1);
            double[] vertex = new double[cost.length];
            for (int round = 0; round < 12; round++) {
                ball.require(LinearOracle.KEY).minimise(cost, vertex);
                double[][] rows = IntStream.range(0, shape[0])
                        .mapToObj(i -> Arrays.copyOfRange(cost, i * shape[1], (i + 1) * shape[1]))
                        .toArray(double[][]::new);
                double norm = new SingularValueDecomposition(MatrixUtils.createRealMatrix(rows)).getNorm();
                assertThat(Vectors.dot(cost, vertex)).isCloseTo(-norm, within(1e-11));
                Vectors.addScaled(0.2, vertex, cost);
            }
        }
    }
}
