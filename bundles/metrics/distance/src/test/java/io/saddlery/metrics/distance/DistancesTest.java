package io.saddlery.metrics.distance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Strategy;
import io.saddlery.numerics.Vectors;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the distances against closed forms and brute-force matchings. */
class DistancesTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static Strategy createUniform(double[]... points) {
        return new Reference.Atoms(List.of(points), Optional.empty()).toStrategy(points[0].length);
    }

    private double[][] drawPoints(int count, int dimension) {
        return Stream.generate(() -> random.doubles(dimension, -2, 2).toArray())
                .limit(count)
                .toArray(double[][]::new);
    }

    @Test
    void twoPointsHaveClosedForms() {
        SignedMeasure five = SignedMeasure.subtract(Strategy.pure(0, 0), Strategy.pure(3, 4));
        assertThat(Wasserstein.computeDistance(five)).isEqualTo(5);
        assertThat(TotalVariation.computeDistance(five, 0)).isEqualTo(2);
        assertThat(TotalVariation.computeDistance(five, 5)).isZero();
        assertThat(Dudley.computeDistance(five)).isCloseTo(2 * 5 / 7.0, within(1e-14));
        assertThat(Mmd.computeDistance(five, 2)).isCloseTo(Math.sqrt(2 - 2 * Math.exp(-25 / 8.0)), within(1e-14));
    }

    @Test
    void equalStrategiesHaveZeroDistance() {
        Strategy p = createUniform(drawPoints(5, 2));
        SignedMeasure none = SignedMeasure.subtract(p, p.copy());
        assertThat(Wasserstein.computeDistance(none)
                        + TotalVariation.computeDistance(none, 0)
                        + Dudley.computeDistance(none)
                        + Mmd.computeDistance(none, 1))
                .isZero();
    }

    @Test
    void dudleyWeighsNearMassAgainstFar() {
        // Half moves by 1 and half by 100: the maximum of s/2 + min(100s, 2 − 2s)/2 is at s = 2/102.
        SignedMeasure difference =
                SignedMeasure.subtract(Strategy.pure(0), createUniform(new double[] {1}, new double[] {100}));
        assertThat(Dudley.computeDistance(difference)).isCloseTo(101 / 102.0, within(1e-14));
    }

    @Test
    void transportMatchesTheBestPermutation() {
        for (int trial = 0; trial < 30; trial++) {
            double[][] from = drawPoints(5, 3);
            double[][] to = drawPoints(5, 3);
            SignedMeasure difference = SignedMeasure.subtract(createUniform(from), createUniform(to));
            assertThat(Wasserstein.computeDistance(difference))
                    .isCloseTo(computeMinMatching(from, to, 0, 0, d -> d) / 5, within(1e-13));
            double scanned = IntStream.range(0, 500)
                    .mapToDouble(k -> computeMinMatching(from, to, 0, 0, d -> Math.min(k * d, 2 * (500 - k)) / 500) / 5)
                    .max()
                    .orElseThrow();
            assertThat(Dudley.computeDistance(difference)).isBetween(scanned - 1e-13, scanned + 2 / 500.0);
        }
    }

    private static double computeMinMatching(
            double[][] from, double[][] to, int next, int used, DoubleUnaryOperator unitCost) {
        double best = next == from.length ? 0 : Double.POSITIVE_INFINITY;
        for (int j = 0; j < to.length; j++) {
            if (((used >> j) & 1) == 0) {
                double cost = unitCost.applyAsDouble(Vectors.distance(from[next], to[j]));
                best = Math.min(best, cost + computeMinMatching(from, to, next + 1, used | (1 << j), unitCost));
            }
        }
        return best;
    }

    @Test
    void onALineWassersteinIsTheAreaBetweenTheDistributionFunctions() {
        Strategy p = new Reference.Atoms(
                        List.of(drawPoints(700, 1)),
                        Optional.of(random.doubles(700).toArray()))
                .toStrategy(1);
        Strategy q = new Reference.Atoms(
                        List.of(drawPoints(9, 1)), Optional.of(random.doubles(9).toArray()))
                .toStrategy(1);
        SignedMeasure difference = SignedMeasure.subtract(p, q);
        TreeMap<Double, Double> masses = new TreeMap<>();
        IntStream.range(0, 709)
                .forEach(i ->
                        masses.put(difference.points().get(i)[0], difference.masses()[i]));
        double area = 0;
        double cdfDifference = 0;
        for (double point : masses.headMap(masses.lastKey()).keySet()) {
            cdfDifference += masses.get(point);
            area += Math.abs(cdfDifference) * (masses.higherKey(point) - point);
        }
        assertThat(Wasserstein.computeDistance(difference)).isCloseTo(area, within(1e-13));
        assertThat(Wasserstein.computeDistance(SignedMeasure.subtract(q, p))).isCloseTo(area, within(1e-13));
    }

    @Test
    void probabilityVectorsAreComparedVertexByVertex() {
        SignedMeasure difference =
                SignedMeasure.subtractOverVertices(Strategy.pure(0.5, 0.5, 0), Strategy.pure(0.25, 0.5, 0.25));
        assertThat(TotalVariation.computeDistance(difference, 0)).isEqualTo(0.5);
        assertThat(Wasserstein.computeDistance(difference)).isCloseTo(0.25 * Math.sqrt(2), within(1e-15));
    }
}
