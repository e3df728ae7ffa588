package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Formulas, search, oftpl-mixed, the double oracle and the distances, working together. */
class NonconvexGamesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final String LINE = "{type: box}";
    private static final String CUBE = "{type: box, dimension: 3}";

    /** Games with known values; the second and third are Parrilo's (2006). */
    enum KnownGame {
        GUESSING(formatGame("-(x - y)^2", LINE, LINE), -1),
        PARRILO_PURE(formatGame("x^2 + y - 2*x*y^2", LINE, LINE), 0.4724704),
        PARRILO_MIXED(formatGame("2*x^2 + 2*x*y^2 + y - 5*x*y", LINE, LINE), 0.48),
        TOWNSEND(
                formatGame(
                        "cos((x - 0.1)*y)^2 + x*sin(3*x + y)",
                        "{type: box, lower: -2.25, upper: 2.5}",
                        "{type: box, lower: -2.5, upper: 1.75}"),
                0.5581144);

        final String game;
        final double value;

        KnownGame(String game, double value) {
            this.game = game;
            this.value = value;
        }
    }

    private static String formatGame(String payoff, String x, String y) {
        return "game: {type: formula, x: " + x + ", y: " + y + ", payoff: '" + payoff + "'}\n";
    }

    private static String formatExperiment(String game, String learner, int rounds, String metrics) {
        return game + "rounds: " + rounds + "\nlearners: [" + learner + "]\nmetrics: [" + metrics
                + "]\ncheckpoints: 1\n";
    }

    private static RunResult run(String game, String learner, int rounds, String metrics) {
        return SADDLERY.run(formatExperiment(game, learner, rounds, metrics)).get(0);
    }

    @ParameterizedTest
    @EnumSource
    void convergesToKnownValue(KnownGame known) {
        RunResult run = run(known.game, "{type: oftpl-mixed, samples: 500}", 500, "average-payoff, average-gap");
        assertThat(run.metric("average-payoff").value()).isCloseTo(known.value, within(0.02));
        assertThat(run.metric("average-gap").certified()).isTrue();
        assertThat(run.metric("average-gap").upper()).isLessThan(0.05);
        assertThat(run.costs()).containsEntry("oracle-calls", 4L * 500 * 500).containsEntry("parallel-depth", 1000L);
    }

    @ParameterizedTest
    @EnumSource
    void certifiesKnownValue(KnownGame known) {
        Solution solution = SADDLERY.solve(known.game, StopCriteria.of(1e-6)).solution();
        assertThat(solution.value().certified()).isTrue();
        assertThat(solution.gap()).isLessThanOrEqualTo(1e-6);
        assertThat(known.value)
                .isBetween(solution.value().lower() - 1e-7, solution.value().upper() + 1e-7);
    }

    @Test
    void reducesGapAtRateOneOverT() {
        double[] few = computeSortedGaps("", 40);
        double[] many = computeSortedGaps("", 160);
        assertThat(Vectors.sum(few) / Vectors.sum(many)).isGreaterThan(3.4);
        assertThat(few[18] / many[18]).isGreaterThan(3.4);
        assertThat(Vectors.sum(computeSortedGaps(", guess: none", 160))).isGreaterThan(1.5 * Vectors.sum(many));
    }

    private static double[] computeSortedGaps(String options, int rounds) {
        String learner = "{type: oftpl-mixed, samples: " + rounds + options + "}";
        return SADDLERY
                .run(formatExperiment(KnownGame.PARRILO_MIXED.game, learner, rounds, "average-gap") + "seeds: 20")
                .stream()
                .mapToDouble(run -> run.metric("average-gap").value())
                .sorted()
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cos(3*x1*y1) + x1^3", "sin(3*x1 + y1 + t/9)*x1"})
    void isInvariantToThreadsAndScale(String payoff) {
        for (String domain : List.of(LINE, CUBE)) {
            String learner = "{type: oftpl-mixed, samples: 64}";
            RunResult one = SADDLERY.threads(1)
                    .run(formatExperiment(formatGame(payoff, domain, domain), learner, 12, "average-payoff"))
                    .get(0);
            for (String scale : List.of("1", "2^20", "2^-20")) {
                String game = formatGame(scale + "*(" + payoff + ")", domain, domain);
                RunResult other = SADDLERY.threads(3)
                        .run(formatExperiment(game, learner, 12, "average-payoff"))
                        .get(0);
                assertThat(other.average().x()).isEqualTo(one.average().x());
                assertThat(other.average().y()).isEqualTo(one.average().y());
            }
        }
    }

    @Test
    void matchesExponentialWeightsWithGumbelNoise() {
        String game = formatGame("x*y", "{type: finite, points: [0, 1, 3]}", "{type: finite, points: [1]}");
        RunResult run = run(
                game, "{type: oftpl-mixed, noise: gumbel, eta: 2, samples: 10000, guess: none}", 2, "average-payoff");
        double mean = (Math.exp(-0.5) + 3 * Math.exp(-1.5)) / (1 + Math.exp(-0.5) + Math.exp(-1.5));
        assertThat(run.last().x()[0]).isCloseTo(mean, within(5e-4));
    }

    @Test
    void matchesClosedFormWithExponentialNoise() {
        // Against the loss x on [−1, 1], the response is 1 when σ > 1, which has probability exp(−1/η).
        String game = formatGame("x*y", LINE, "{type: finite, points: [1]}");
        RunResult run = run(game, "{type: oftpl-mixed, eta: 2, samples: 10000, guess: none}", 2, "average-payoff");
        assertThat(run.last().x()[0]).isCloseTo(2 * Math.exp(-0.5) - 1, within(5e-4));
    }

    @Test
    void hasLowRegretInTimeVaryingGame() {
        String game = formatGame("-(x - y - sin(t/30)/2)^2", LINE, LINE);
        RunResult run = run(game, "{x: oftpl-mixed, y: ogd}", 1000, "regret-x");
        assertThat(run.metric("regret-x").certified()).isTrue();
        assertThat(run.metric("regret-x").upper()).isLessThan(Math.sqrt(1000));
    }

    @Test
    void solvesGuessingGameByLocalSearch() {
        String game = formatGame("-(x1 - y1)^2 - (x2 - y2)^2 - (x3 - y3)^2", CUBE, CUBE);
        RunResult run = run(game, "{type: oftpl-mixed, samples: 64}", 150, "average-payoff, average-gap");
        assertThat(run.metric("average-payoff").value()).isCloseTo(-3, within(0.1));
        assertThat(run.metric("average-gap").upper()).isLessThan(0.15);
    }

    @Test
    void refinesGridInWideDomain() {
        String wide = "{type: box, lower: -1000, upper: 1000}";
        RunResult run = run(formatGame("abs(x - 0.3) - abs(y + 1.1)", wide, wide), "oftpl-mixed", 20_000, "last-gap");
        assertThat(run.last().x()[0]).isCloseTo(0.3, within(0.01));
        assertThat(run.last().y()[0]).isCloseTo(-1.1, within(0.01));
    }

    @Test
    void measuresDistanceToGivenAndSolvedReference() {
        String reference = "reference: {x: {points: [-1, 1]}, y: {points: [0], weights: [1]}}";
        RunResult given = run(KnownGame.GUESSING.game, "oftpl-mixed", 300, "{type: wasserstein, " + reference + "}");
        RunResult solved =
                run(KnownGame.GUESSING.game, "oftpl-mixed", 300, "wasserstein, dudley, mmd, total-variation");
        assertThat(given.metric("wasserstein").value()).isBetween(1e-6, 0.05);
        assertThat(solved.metric("wasserstein").value())
                .isCloseTo(given.metric("wasserstein").value(), within(1e-4));
        assertThat(solved.metric("dudley").value())
                .isLessThan(solved.metric("wasserstein").value());
    }

    @Test
    void certifiesStronglyConvexSumOnFreeDomains() {
        // Over whole periods the sum is 4(x⁴ + x² − 6x) − 4(y − 1)², whose saddle point is (1, 1).
        String free = "{type: free, dimension: 1}";
        String game = formatGame("x^4 + x^2 - 12*mod(t, 2)*x - (y - 1)^2", free, free);
        Figure value = SADDLERY.solve(game + "rounds: 4", StopCriteria.of(1e-9))
                .solution()
                .value();
        assertThat(value.certified()).isTrue();
        assertThat(-16.0)
                .isBetween(value.lower() - 1e-12, value.upper() + 1e-12)
                .isCloseTo(value.lower(), within(1e-9));
        assertThat(run(game, "ogda", 4, "regret-x").metric("regret-x").certified())
                .isTrue();
    }

    @Test
    void matchesQuadraticGame() {
        String x = "{type: ball, dimension: 2}";
        String y = "{type: simplex, dimension: 2}";
        String phases = "[{rounds: 1, P: [[2, 1], [1, 2]], A: [[1, 0], [0, -3]], Q: [[1, 0], [0, 1]], a: [4, 0]},"
                + " {rounds: 1, P: [[2, 1], [1, 2]], A: [[1, 0], [0, -3]], Q: [[1, 0], [0, 1]], a: [0, 0]}]";
        String metrics = "regret-x, regret-y, sdual-gap, sne-regret, average-gap, dual-gap, dne-regret, dsp-regret";
        String learner = "{type: ogda, strong-convexity: 1}";
        RunResult given = run(
                "game: {type: quadratic, x: " + x + ", y: " + y + ", phases: " + phases + "}\n", learner, 50, metrics);
        String payoff = "x1^2 + x1*x2 + x2^2 + x1*y1 - 3*x2*y2 - (y1^2 + y2^2)/2 + 4*mod(t, 2)*x1";
        RunResult typed = run(formatGame(payoff, x, y), learner, 50, metrics);
        assertThat(given.metrics()).hasSize(8).allSatisfy((name, figure) -> {
            assertThat(typed.metric(name).value()).as(name).isCloseTo(figure.value(), within(1e-8));
            assertThat(typed.metric(name).certified()).as(name).isTrue();
        });
    }
}
