package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the value of theorem 4.1's bound, and that it is reported only where its hypotheses hold. */
class RegretBoundTest {
    private static final String BALL = "{type: ball, dimension: 2}";
    private static final String ALTERNATING =
            "{type: quadratic, x: %s, y: %1$s, phases: [{a: [3, 4], P: [[1, 0], [0, 0]]}, {a: [-3, -4], A: [[1, 2], [0, 1]]}]}"
                    .formatted(BALL);

    private static List<RunResult> run(String game, String learner, int rounds, int seeds) {
        return TestGames.SADDLERY.run(TestGames.createExperiment(
                game, learner, rounds, "metrics: [regret-x, regret-y, average-gap], seeds: " + seeds));
    }

    private static double getBound(RunResult run, String metric) {
        return run.curve(metric).bound().orElseThrow();
    }

    @Test
    void matchesTheClosedFormOnAConstantLinearLoss() {
        // The bound is D(η + dΣ‖e‖²/2η + ‖e₁‖) with D = d = 2. The gradient of x has norm 5, and that of y is 0.
        String game = TestGames.createLinearGame(BALL, 3, 4);
        String learner = "{type: oftpl, preset: theory, eta: 10, samples: 4, guess: %s}";
        RunResult plain = run(game, learner.formatted("none"), 100, 1).getFirst();
        assertThat(getBound(plain, "regret-x")).isCloseTo(2 * (10 + 100 * 25 / 10.0 + 5), within(1e-9));
        assertThat(getBound(plain, "regret-y")).isCloseTo(20, within(1e-9));
        assertThat(getBound(plain, "average-gap")).isCloseTo(5.5, within(1e-9));
        assertThat(plain.curve("regret-x").theorem()).contains("in expectation");
        RunResult optimistic = run(game, learner.formatted("last"), 100, 1).getFirst();
        assertThat(getBound(optimistic, "regret-x")).isCloseTo(2 * (10 + 25 / 10.0 + 5), within(1e-9));
    }

    @Test
    void includesTheSamplingErrorOfACurvedLoss() {
        // From η = 10⁹ the error terms are nearly equal, so the bounds differ by the change in LTD²/m, with L = 3.
        String game = "{type: quadratic, x: %s, y: %1$s, phases: [{P: [[3, 0], [0, 3]], Q: [[3, 0], [0, 3]]}]}"
                .formatted(BALL);
        String learner = "{type: ftpl, preset: theory, eta: 1.0e9, samples: %d}";
        double difference = getBound(run(game, learner.formatted(1), 10, 1).getFirst(), "regret-x")
                - getBound(run(game, learner.formatted(4), 10, 1).getFirst(), "regret-x");
        assertThat(difference).isCloseTo(3 * 10 * 4 * (1 - 0.25), within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ftpl, eta: 0.1", "ftpl", "oftpl, guess: last, eta: 5", "oftpl"})
    void boundsTheMeanRegret(String learner) {
        List<RunResult> runs = run(ALTERNATING, "{type: " + learner + ", preset: theory, samples: 2}", 200, 5);
        for (String metric : List.of("regret-x", "regret-y")) {
            assertThat(runs.stream()
                            .mapToDouble(run ->
                                    getBound(run, metric) - run.metric(metric).value())
                            .sum())
                    .isPositive();
        }
        assertThat(runs.getFirst().curve("average-gap").bound())
                .as("the regrets do not bound the gap of a changing game")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: ftpl, preset: theory, samples: 400, eta: 300}",
                "{x: {type: oftpl, noise: ball, eta: 3}, y: {type: ftpl, preset: theory}}"
            })
    void isAbsentAgainstAnAdversaryThatSeesThePlay(String learner) {
        RunResult run = run("adaptive-adversary", learner, 10, 1).getFirst();
        assertThat(run.curves().values())
                .hasSize(3)
                .allSatisfy(curve -> assertThat(curve.bound()).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"noise: ball", "noise: ball, eta: 1", "noise: gaussian, eta: 1, reuse: false"})
    void isAbsentWithAdaptiveScaleReusedNoiseOrOtherNoise(String options) {
        RunResult run = run(ALTERNATING, "{type: oftpl, " + options + "}", 5, 1).getFirst();
        assertThat(run.curve("regret-x").bound()).isEmpty();
    }
}
