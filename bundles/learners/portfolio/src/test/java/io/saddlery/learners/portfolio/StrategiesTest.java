package io.saddlery.learners.portfolio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the mean-reversion, pattern-matching and universal strategies against their definitions. */
class StrategiesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final Path DATA = Path.of(System.getProperty("saddlery.checkout"), "../shared/data/portfolio");

    @TempDir
    Path directory;

    /** An odd seed gives three distinct values and a constant asset, and so many ties. */
    private static double[][] generateRelatives(int seed, int roundCount, int assetCount) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] relatives = new double[roundCount][assetCount];
        for (double[] row : relatives) {
            Arrays.setAll(
                    row,
                    i -> seed % 2 == 0 ? random.nextDouble(0.8, 1.25) : i == 0 ? 1 : 1 + random.nextInt(-1, 2) / 8.0);
        }
        return relatives;
    }

    private static RunResult runBacktest(Path file, String learner) {
        return SADDLERY.run("game: {type: portfolio, jumps: keep, relatives: '%s'}\nlearners: [%s]\nmetrics: [wealth]"
                        .formatted(file, learner))
                .getFirst();
    }

    /** Returns the weights that the learner plays after all the rows. */
    private double[] playLearner(String learner, double[][] relatives) throws IOException {
        int assetCount = relatives[0].length;
        StringBuilder table = new StringBuilder(
                IntStream.range(0, assetCount).mapToObj(i -> "asset" + i).collect(Collectors.joining(",", "", "\n")));
        for (int t = 0; t <= relatives.length; t++) {
            table.append(Arrays.stream(relatives[t % relatives.length])
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return runBacktest(Files.writeString(directory.resolve("relatives.csv"), table), learner)
                .last()
                .x();
    }

    @ParameterizedTest
    @CsvSource({
        "nyse_o, 5.13843e15, 8.34831e16",
        "sp500, 5.09488, 17.4036",
        "msci, 15.232, 14.8626",
        "djia, 0.68005, 2.22431"
    })
    void reproducesTheWealthOfRealMarkets(String name, double pamrWealth, double olmarWealth) {
        assumeTrue(Files.exists(DATA));
        Path file = DATA.resolve(name + ".relatives.csv");
        assertThat(runBacktest(file, "pamr").metric("wealth").value() / pamrWealth)
                .isCloseTo(1, within(1e-5));
        assertThat(runBacktest(file, "olmar").metric("wealth").value() / olmarWealth)
                .isCloseTo(1, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void meanReversionMatchesItsDefinition(int seed) throws IOException {
        double[][] relatives = generateRelatives(seed, 3 + 9 * seed, 2 + 2 * seed);
        assertThat(playLearner("{type: pamr, epsilon: 0.98}", relatives))
                .containsExactly(ReferenceStrategies.playPamr(relatives, 0.98), within(1e-9));
        assertThat(playLearner("{type: olmar, window: 7, epsilon: 1.1}", relatives))
                .containsExactly(ReferenceStrategies.playOlmar(relatives, 7, 1.1), within(1e-9));
        assertThat(playLearner("{type: anticor, window: 9}", relatives))
                .containsExactly(ReferenceStrategies.playAnticor(relatives, 2, 9), within(1e-9));
        assertThat(playLearner("{type: anticor, window: 4, min-window: 4}", relatives))
                .containsExactly(ReferenceStrategies.playAnticor(relatives, 4, 4), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void universalMatchesQuadrature(int seed) throws IOException {
        double[][] relatives = generateRelatives(seed, 200, 3);
        assertThat(playLearner("{type: universal, samples: 100000}", relatives))
                .containsExactly(ReferenceStrategies.playUniversal(relatives), within(2e-3));
    }

    /** Each portfolio (b, 1 − b) ends with ((1 + b)(2 − b))³⁰⁰, which is symmetric, after ratios of 2³⁰⁰ on the way. */
    @Test
    void universalRecoversFromExtremeWealthRatios() throws IOException {
        double[][] relatives = new double[600][];
        Arrays.setAll(relatives, t -> t < 300 ? new double[] {2, 1} : new double[] {1, 2});
        assertThat(playLearner("universal", relatives)).containsExactly(new double[] {0.5, 0.5}, within(1e-5));
    }

    /** After one round the weights are proportional to E[bᵢ⟨b, r⟩], which for uniform b is proportional to rᵢ + Σr. */
    @ParameterizedTest
    @ValueSource(ints = {4, 7, 14})
    void universalMatchesTheMomentsOfTheSimplex(int assetCount) throws IOException {
        double[] row =
                new SplittableRandom(assetCount).doubles(assetCount, 0.1, 3).toArray();
        double total = Arrays.stream(row).sum();
        assertThat(playLearner("{type: universal, samples: 1000000}", new double[][] {row}))
                .containsExactly(
                        Arrays.stream(row)
                                .map(r -> (r + total) / (total * (assetCount + 1)))
                                .toArray(),
                        within(2e-4));
    }

    /** Weights are log-optimal if and only if no asset's mean of rᵢ / ⟨x, r⟩ exceeds 1. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void cornIsLogOptimalOnTheMatchingRounds(int seed) throws IOException {
        double[][] relatives = generateRelatives(seed, 150, 3 + 2 * seed);
        double[] weights = playLearner("{type: corn, window: %d, rho: 0.11}".formatted(seed + 1), relatives);
        List<double[]> matches = ReferenceStrategies.findCornMatches(relatives, seed + 1, 0.11);
        double maxMarginal = IntStream.range(0, weights.length)
                .mapToDouble(i -> matches.stream()
                        .mapToDouble(r -> r[i] / ReferenceStrategies.dot(weights, r))
                        .average()
                        .orElseThrow())
                .max()
                .orElseThrow();
        assertThat(maxMarginal).isCloseTo(1, within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pamr", "olmar", "universal", "anticor", "corn"})
    void handlesIdenticalAssetsAndExtremeRelatives(String learner) throws IOException {
        double[][] relatives = new double[70][3];
        Arrays.stream(relatives).forEach(row -> Arrays.fill(row, 1.1));
        assertThat(playLearner(learner, relatives))
                .containsExactly(ReferenceStrategies.createEqualWeights(3), within(1e-12));
        relatives = generateRelatives(2, 70, 3);
        relatives[20][0] = 1e-9;
        relatives[40][1] = 1e9;
        double[] weights = playLearner(learner, relatives);
        assertThat(Arrays.stream(weights).min().orElseThrow()).isNotNegative();
        assertThat(Arrays.stream(weights).sum()).isCloseTo(1, within(1e-12));
    }

    @Test
    void rejectsAnEmptyRangeOfWindows() {
        assertThatThrownBy(() -> playLearner("{type: anticor, window: 3, min-window: 4}", generateRelatives(0, 5, 2)))
                .hasMessageContaining("min-window must be at most window (3), not 4");
    }
}
