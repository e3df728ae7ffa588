package io.saddlery.oracles.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.Projection;
import io.saddlery.api.game.BestResponse;
import io.saddlery.api.game.Game;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.engine.Saddlery;
import io.saddlery.numerics.Vectors;
import io.saddlery.numerics.gap.BestResponseSolver;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private final SplittableRandom random = new SplittableRandom(1);

    private static Domain createDomain(String yaml) {
        return SADDLERY.domain(yaml).require(Domain.KEY);
    }

    private Capabilities createCosineGame(String x, boolean lipschitz, boolean smooth) {
        int dimension = createDomain(x).dimension();
        return SADDLERY.capabilities(new CosineGame(
                createDomain(x),
                createDomain("{type: box}"),
                random.doubles(dimension, 3, 9).toArray(),
                random.doubles(dimension, -1, 1).toArray(),
                lipschitz,
                smooth));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{type: box} | true | false | 1e-6",
                "{type: box} | false | true | 1e-11",
                "{type: box, dimension: 2} | true | true | 1e-7",
                "{type: ball, dimension: 2} | true | true | 1e-6",
                "{type: simplex, dimension: 3} | true | true | 1e-6",
                "{type: box, dimension: 3, lower: 0, upper: 0.6, sum: 1} | true | true | 1e-6",
                "{type: box, lower: 0.5, upper: 0.5} | true | false | 0"
            })
    void certifiesLowerBoundOnSampledPoints(String x, boolean lipschitz, boolean smooth, double gap) {
        for (int trial = 0; trial < 4; trial++) {
            Capabilities game = createCosineGame(x, lipschitz, smooth);
            BestResponseSolver responder = new BestResponseSolver(game, Seat.X);
            double[] point = createDomain(x).start();
            Figure minimum = responder
                    .prepareResponse(1, Strategy.pure(random.nextDouble()))
                    .computeMinimum(point);
            assertThat(minimum.certified()).isTrue();
            assertThat(minimum.upper() - minimum.lower()).isLessThanOrEqualTo(gap);
            assertThat(createDomain(x).violation(point)).isLessThan(1e-12);
            assertThat(responder.getLoss().value(point)).isEqualTo(minimum.value());
            Projection projection = SADDLERY.domain(x).require(Projection.KEY);
            for (int sample = 0; sample < 5_000; sample++) {
                double[] other = random.doubles(point.length, -1.2, 1.2).toArray();
                projection.project(other);
                assertThat(responder.getLoss().value(other)).isGreaterThan(minimum.lower() - 1e-14);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "5", "20"})
    void estimatesMinimumWithoutConstants(int dimension) {
        Domain box = createDomain("{type: box, dimension: " + dimension + "}");
        double[] frequencies = random.doubles(dimension, 3, 4).toArray();
        Game game = new CosineGame(box, createDomain("{type: box}"), frequencies, new double[dimension], false, false);
        Figure minimum = new BestResponseSolver(SADDLERY.capabilities(game), Seat.X)
                .prepareResponse(1, Strategy.pure(0.5))
                .computeMinimum(box.start());
        assertThat(minimum.certified()).isFalse();
        assertThat(minimum.value()).isCloseTo(-dimension, within(1e-10));
    }

    @Test
    void detectsUnboundedLoss() {
        Domain line = createDomain("{type: free, dimension: 1}");
        Game game = new CosineGame(line, line, new double[] {1}, new double[] {3}, false, false);
        double[] point = {0};
        assertThat(new BestResponseSolver(SADDLERY.capabilities(game), Seat.X)
                        .prepareResponse(1, Strategy.pure(0))
                        .minimise(null, point))
                .isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(point).containsExactly(0);
    }

    @Test
    void enumeratesFiniteSet() {
        Domain set = createDomain("{type: finite, points: [3, 0.5, -1, 0.5]}");
        Game game = new CosineGame(set, set, new double[] {1}, new double[1], false, false);
        double[] point = set.start();
        assertThat(point).containsExactly(0.5);
        BestResponse response =
                new BestResponseSolver(SADDLERY.capabilities(game), Seat.X).prepareResponse(1, Strategy.pure(0.5));
        assertThat(response.computeMinimum(point)).isEqualTo(Figure.exact(Math.cos(3.5)));
        assertThat(response.minimise(new double[] {1}, point)).isEqualTo(Math.cos(0.5) - 1);
        assertThat(set.violation(point)).isZero();
        assertThat(set.violation(new double[] {2})).isEqualTo(1);
        assertThatThrownBy(() -> createDomain("{type: finite, points: [[0, 1], [2]]}"))
                .hasMessageContaining("points[1]");
    }

    @Test
    void matchesBruteForceArgmin() {
        for (int dimension = 1; dimension <= 3; dimension++) {
            double[][] points = createRandomVectors(400, dimension);
            double[] values = Arrays.stream(points)
                    .mapToDouble(p -> Vectors.dot(p, p) + 0.1 * random.nextDouble())
                    .toArray();
            double[][] perturbations = createRandomVectors(300, dimension);
            int[] expected = Arrays.stream(perturbations)
                    .mapToInt(perturbation -> Vectors.argMin(IntStream.range(0, points.length)
                            .mapToDouble(i -> values[i] - Vectors.dot(perturbation, points[i]))
                            .toArray()))
                    .toArray();
            assertThat(PerturbedArgmin.of(points, values, perturbations)).isEqualTo(expected);
        }
    }

    private double[][] createRandomVectors(int count, int dimension) {
        return Stream.generate(() -> random.doubles(dimension, -1, 1).toArray())
                .limit(count)
                .toArray(double[][]::new);
    }

    @ParameterizedTest
    @CsvSource({"1, 1e-3", "2, 2e-2", "3, 1e-3"})
    void matchesCertifiedResponsesAcrossRestore(int dimension, double error) {
        Capabilities game = createCosineGame("{type: box, dimension: " + dimension + "}", true, true);
        PerturbedResponse response = game.require(PerturbedResponse.X);
        LossSum sum = game.require(LossSum.X);
        response.setPrediction(1, Strategy.pure(-1));
        response.addRound(1, Strategy.pure(0.25));
        response.setPrediction(1, Strategy.pure(0.5));
        sum.add(1, Strategy.pure(0.25), 0.5);
        sum.add(1, Strategy.pure(0.5), 0.5);
        double[][] perturbations = createRandomVectors(8, dimension);
        double[][] found = new double[8][dimension];
        response.computeResponses(perturbations, found, 0);
        BestResponse exact = game.of(sum.total()).require(BestResponse.KEY);
        for (int j = 0; j < perturbations.length; j++) {
            double[] linear = Arrays.stream(perturbations[j])
                    .map(perturbation -> -perturbation / 2)
                    .toArray();
            assertThat(sum.total().value(found[j]) + Vectors.dot(linear, found[j]))
                    .isCloseTo(exact.minimise(linear, new double[dimension]), within(error));
        }
        PerturbedResponse restored = game.require(PerturbedResponse.X);
        State.restore(restored, State.save(response).orElseThrow());
        double[][] again = new double[8][dimension];
        restored.computeResponses(perturbations, again, 0);
        assertThat(again).isDeepEqualTo(found);
    }
}
