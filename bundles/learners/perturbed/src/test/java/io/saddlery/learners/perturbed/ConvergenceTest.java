package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.numerics.perturbation.Noise;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the convergence rates of the perturbed learners, and the effect of predictions on regret. */
class ConvergenceTest {
    private static final String SMOOTH = """
            {type: quadratic, x: {type: ball, dimension: 2}, y: {type: box, dimension: 2, lower: -1, upper: 1},
             phases: [{P: [[0.2, 0], [0, 0]], A: [[1, 2], [-1, 0.5]], a: [0.5, -0.3], b: [0.2, 0.6]}]}""";

    @Test
    void defaultsSolveLargeRandomGame() {
        String game = TestGames.createRandomGame(TestGames.createSimplex(100), 100, 1);
        double[] gaps = TestGames.measureMetric("average-gap", game, "{type: oftpl, samples: 300}", 300, 5);
        assertThat(gaps[4]).isLessThan(0.006);
        assertThat(TestGames.measureMetric("average-gap", game, "{type: ftpl, samples: 300}", 300, 1)[0])
                .isGreaterThan(5 * gaps[4]);
    }

    /** The slope of the gap against T, on logarithmic axes, would be ½ without optimism. */
    @Test
    void gapFallsAsOneOverTWithTSamples() {
        for (String game : List.of(TestGames.createRandomGame(TestGames.createSimplex(10), 10, 1), SMOOTH)) {
            for (String reuse : List.of("true", "false")) {
                double[] shortRunGaps = TestGames.measureMetric(
                        "average-gap", game, "{type: oftpl, samples: 16, reuse: " + reuse + "}", 16, 40);
                double[] longRunGaps = TestGames.measureMetric(
                        "average-gap", game, "{type: oftpl, samples: 128, reuse: " + reuse + "}", 128, 40);
                assertThat(Math.log(TestGames.computeMean(shortRunGaps) / TestGames.computeMean(longRunGaps))
                                / Math.log(8))
                        .isGreaterThan(0.85);
                assertThat(Math.log(shortRunGaps[37] / longRunGaps[37]) / Math.log(8))
                        .isGreaterThan(0.85);
            }
        }
    }

    @Test
    void regretFallsWithTheErrorOfThePredictor() {
        double[] regrets = DoubleStream.of(2, 1, 0.5, 0.1)
                .map(error -> TestGames.computeMean(TestGames.measureMetric(
                        "regret-x",
                        "{type: forecast, error: " + error + "}",
                        "{x: {type: oftpl, guess: predictor}, y: ftpl}",
                        400,
                        10)))
                .toArray();
        for (int i = 1; i < regrets.length; i++) {
            assertThat(regrets[i]).isLessThan(regrets[i - 1]);
        }
        assertThat(regrets[3])
                .isLessThan(TestGames.computeMean(
                                TestGames.measureMetric("regret-x", "{type: forecast, error: 0}", "ftpl", 400, 10))
                        / 2);
    }

    @Test
    void accuratePredictionsReduceRegret() {
        String game = "{type: quadratic, x: %s, y: %s, phases: [%%s]}"
                .formatted(TestGames.createSimplex(2), TestGames.createSimplex(1));
        String slow = game.formatted("{rounds: 50, a: [1, 0]}, {rounds: 50, a: [0, 1]}");
        String steady = game.formatted("{a: [1, 0]}, {a: [1, 0.4]}");
        assertThat(computeMeanRegret(slow, "last")).isLessThan(computeMeanRegret(slow, "none") / 2);
        assertThat(computeMeanRegret(steady, "mean")).isLessThan(computeMeanRegret(steady, "none"));
    }

    private static double computeMeanRegret(String game, String guess) {
        return TestGames.computeMean(TestGames.measureMetric(
                "regret-x", game, "{x: {type: oftpl, guess: " + guess + "}, y: ftpl}", 2000, 3));
    }

    @Test
    void everyNoiseAndFrankWolfeConverge() {
        Stream.concat(
                        Arrays.stream(Noise.values()).map(noise -> "{type: oftpl, samples: 16, noise: " + noise + "}"),
                        Stream.of("online-frank-wolfe"))
                .forEach(learner -> assertThat(TestGames.measureMetric("average-gap", SMOOTH, learner, 3000, 1)[0])
                        .as(learner)
                        .isLessThan(TestGames.measureMetric("average-gap", SMOOTH, learner, 30, 1)[0] / 4));
    }
}
