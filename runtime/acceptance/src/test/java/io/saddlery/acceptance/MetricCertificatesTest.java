package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Answer;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that metrics which depend on a computed optimum are certified only with bounds on that optimum's error. */
class MetricCertificatesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final String DISTANCES =
            "total-variation, wasserstein, dudley, {type: mmd, bandwidth: 0.5}, saddle-distance";

    private static RunResult runFixedPlay(String game, String start, String metrics) {
        return SADDLERY.run("""
                game: %s
                rounds: 3
                checkpoints: 1
                learners: [{x: uniform, y: uniform, start: %s}]
                metrics: [%s]
                """.formatted(game, start, metrics)).getFirst();
    }

    @Test
    void distancesToAFlatOptimumAreEstimates() {
        RunResult run = runFixedPlay(
                "{type: formula, x: {type: box}, y: {type: box}, payoff: (x-0.2)^4-(y-1)^4}",
                "{x: [0.2], y: [1]}",
                DISTANCES);
        assertThat(run.metrics().values()).hasSize(5).noneMatch(Figure::certified);
    }

    @Test
    void distancesToOneOfManyEquilibriaAreEstimates() {
        RunResult run = runFixedPlay(
                "{type: matrix, payoffs: [[1, -1], [-1, 1], [-1, 1]]}",
                "{x: [0.5, 0.1, 0.4], y: [0.5, 0.5]}",
                DISTANCES + ", response-path");
        assertThat(run.metrics().values()).hasSize(6).noneMatch(Figure::certified);
    }

    @Test
    void distancesToAGivenReferenceAreExact() {
        RunResult run = runFixedPlay(
                "{type: matrix, payoffs: [[1, -1], [-1, 1]]}",
                "{x: [0.25, 0.75], y: [0.5, 0.5]}",
                "{type: total-variation, reference: {x: {points: [[0.5, 0.5]]}}}");
        assertThat(run.metric("total-variation")).isEqualTo(Figure.exact(0.5));
    }

    @Test
    void certifiedBoundsContainTheClosedFormAtEveryScale() {
        SplittableRandom random = new SplittableRandom(3);
        for (int trial = 0; trial < 24; trial++) {
            double scale = Math.pow(10, random.nextInt(-8, 9));
            double lambda = Math.pow(10, -random.nextInt(7));
            double optimum = random.nextDouble(-0.9, 0.9);
            double play = trial % 2 == 0 ? optimum : random.nextDouble(-1, 1);
            String game =
                    "{type: formula, x: {type: box}, y: {type: box}, payoff: '%s*(1+(x-(%s))^4+%s*(x-(%2$s))^2-y^2)'}"
                            .formatted(scale, optimum, lambda);
            RunResult run = runFixedPlay(game, "{x: [%s], y: [0]}".formatted(play), DISTANCES);
            double distance = Math.abs(play - optimum);
            Map.of(
                            "total-variation",
                            distance == 0 ? 0.0 : 2.0,
                            "wasserstein",
                            distance,
                            "saddle-distance",
                            distance,
                            "dudley",
                            2 * distance / (2 + distance),
                            "mmd",
                            Math.sqrt(-2 * Math.expm1(-2 * distance * distance)))
                    .forEach((name, expected) -> assertThat(expected)
                            .as("%s in %s", name, game)
                            .isBetween(
                                    run.metric(name).lower() - 1e-14,
                                    run.metric(name).upper() + 1e-14));
        }
    }

    @Test
    void distancesAreCertifiedInAStronglyConvexGame() {
        RunResult run = runFixedPlay(
                "{type: formula, x: {type: box}, y: {type: box}, payoff: (x-0.25)^2-y^2}",
                "{x: [0.75], y: [0.5]}",
                DISTANCES);
        assertThat(run.metrics().values()).hasSize(5).allMatch(Figure::certified);
        assertThat(List.of(
                        run.metric("wasserstein").lower(),
                        run.metric("wasserstein").upper()))
                .allSatisfy(bound -> assertThat(bound).isCloseTo(1, within(1e-6)));
    }

    @Test
    void variationOfAlternatingMatricesMatchesTheLargestEntryChange(@TempDir Path directory) throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 10; trial++) {
            double scale = Math.pow(10, random.nextInt(-100, 100));
            int[][] entries = {
                random.ints(6, -1, 2).toArray(), random.ints(6, -1, 2).toArray()
            };
            Path[] files = new Path[2];
            for (int k = 0; k < 2; k++) {
                Object[] scaled = Arrays.stream(entries[k])
                        .mapToObj(entry -> entry * scale)
                        .toArray();
                files[k] = Files.writeString(
                        directory.resolve(trial + "-" + k + ".csv"), "%s,%s,%s\n%s,%s,%s\n".formatted(scaled));
            }
            int change = IntStream.range(0, 6)
                    .map(k -> Math.abs(entries[0][k] - entries[1][k]))
                    .max()
                    .orElseThrow();
            Figure variation = runFixedPlay(
                            "{type: matrix, file: ['%s', '%s']}".formatted(files[0], files[1]),
                            "{x: [0.5, 0.5], y: [1, 0, 0]}",
                            "payoff-variation")
                    .metric("payoff-variation");
            assertThat(variation.certified()).isTrue();
            assertThat(variation.value()).isCloseTo(2 * change * scale, within(1e-14 * scale));
        }
    }

    @Test
    void aMatrixExperimentWithAPenaltyMeetsItsAbsoluteGapAndNamesTheSign() {
        Answer answer =
                SADDLERY.solve("game: {type: matrix, payoffs: [[3, -1], [-2, 1], [-1e12, 9]]}", StopCriteria.of(1e-6));
        assertThat(answer.solution().value().value()).isCloseTo(-1.0 / 7, within(1e-6));
        assertThat(answer.solution().gap()).isLessThanOrEqualTo(1e-6);
        assertThat(answer.notes()).singleElement().asString().contains("column player's");
    }
}
