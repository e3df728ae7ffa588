package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Figure;
import io.saddlery.api.Strategy;
import io.saddlery.api.perturbation.PerturbedResponse;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the closed forms, batches and warm-started solvers behind the metrics with direct computations. */
class SpecialisedSolversTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();

    private static RunResult runExperiment(String game, String settings) {
        return SADDLERY.run("{game: %s, %s}".formatted(game, settings)).getFirst();
    }

    private static void assertExact(Figure figure, double expected, double tolerance) {
        assertThat(figure.certified()).isTrue();
        assertThat(new double[] {figure.lower(), figure.value(), figure.upper()})
                .containsExactly(new double[] {expected, expected, expected}, within(tolerance));
    }

    /** The sum of the distances from {@code point} to the values, minus that from their median. */
    private static double computeExcessDistance(double[] values, double point) {
        double median = Arrays.stream(values).sorted().toArray()[values.length / 2];
        return Arrays.stream(values)
                .map(value -> Math.abs(point - value) - Math.abs(median - value))
                .sum();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 1e9})
    void bestResponseToAbsoluteDeviationsIsTheirMedian(double scale) {
        String game =
                "{type: formula, x: {type: box}, y: {type: box}, payoff: %s * (abs(x - sin(t)) - abs(y - cos(t/7)))}"
                        .formatted(scale);
        RunResult run = runExperiment(game, """
                rounds: 601, checkpoints: 5, metrics: [regret-x, regret-y, average-gap, sne-regret],
                learners: [{x: uniform, y: uniform, start: {x: [0.25], y: [0.75]}}]""");
        long[] horizons = run.curve("regret-x").rounds();
        for (int i = 0; i < horizons.length; i++) {
            double[] rounds =
                    IntStream.rangeClosed(1, (int) horizons[i]).asDoubleStream().toArray();
            double regretX = scale
                    * computeExcessDistance(Arrays.stream(rounds).map(Math::sin).toArray(), 0.25);
            double regretY = scale
                    * computeExcessDistance(
                            Arrays.stream(rounds).map(t -> Math.cos(t / 7)).toArray(), 0.75);
            assertExact(run.curve("regret-x").figures().get(i), regretX, 1e-11 * scale);
            assertExact(run.curve("regret-y").figures().get(i), regretY, 1e-11 * scale);
            assertExact(run.curve("sne-regret").figures().get(i), Math.abs(regretX - regretY), 1e-11 * scale);
            assertExact(run.curve("average-gap").figures().get(i), (regretX + regretY) / rounds.length, 1e-13 * scale);
        }
    }

    /** With x at its kink, which holds it there, y takes the implicit steps of a quadratic. */
    @Test
    void proximalPointSolvesItsStepAtAKink() {
        RunResult run = runExperiment(
                "{type: formula, x: {type: box}, y: {type: box}, payoff: abs(x-0.3) - (y-0.5)^2/2}",
                "rounds: 4, learners: [{type: proximal-point, step: 1, start: {x: [0], y: [0]}}], metrics: [average-payoff]");
        assertThat(run.last().x()[0]).isCloseTo(0.3, within(1e-12));
        assertThat(run.last().y()[0]).isCloseTo(0.5 - 0.5 / 8, within(1e-7));
    }

    /** The curve extrapolates between comparators, and a run that ends at one of its checkpoints has only one. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: box, dimension: 4}",
                "{type: simplex, dimension: 4}",
                "{type: ball, dimension: 3}",
                "{type: box, dimension: 5, sum: 1}",
                "{type: free, dimension: 2}"
            })
    void dspRegretCurveEqualsTheValuesOfShorterRuns(String domain) {
        String game = "{type: quadratic, x: %s, y: %s, noise: 0.5, drift: 0.002}".formatted(domain, domain);
        String settings = "rounds: %d, checkpoints: %d, learners: [ogda], metrics: [dsp-regret]";
        RunResult run = runExperiment(game, settings.formatted(240, 8));
        long[] horizons = run.curve("dsp-regret").rounds();
        for (int i = 0; i < horizons.length; i++) {
            Figure expected =
                    runExperiment(game, settings.formatted(horizons[i], 1)).metric("dsp-regret");
            assertExact(run.curve("dsp-regret").figures().get(i), expected.value(), 1e-10);
        }
    }

    /** At a condition number of 1e8 the iteration gives up, and the factorisation takes over. */
    @ParameterizedTest
    @CsvSource({"box, 4", "simplex, 4", "ball, 4", "box, 1e8"})
    void iterativeResponsesEqualDirectOnes(String type, double condition) {
        String domain = "{type: %s, dimension: 70}".formatted(type);
        RunResult run = runExperiment(
                "{type: quadratic, x: %s, y: %s, noise: 2, condition: %s}".formatted(domain, domain, condition),
                "rounds: 1, learners: [ogda], metrics: [average-gap, dual-gap, regret-x, dynamic-regret-x, sdual-gap]");
        assertExact(run.metric("average-gap"), run.metric("dual-gap").value(), 1e-12 * condition);
        assertExact(run.metric("regret-x"), run.metric("dynamic-regret-x").value(), 1e-12 * condition);
        assertThat(run.metric("sdual-gap").certified()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.02, 0.3})
    void portfolioVariationMatchesAGridSearch(double manipulation, @TempDir Path directory) throws IOException {
        SplittableRandom random = new SplittableRandom(7);
        for (int trial = 0; trial < 6; trial++) {
            double spread = trial % 2 == 0 ? 0.02 : 0.3;
            double[] first = random.doubles(3, 1 - spread, 1 + spread).toArray();
            double[] second = random.doubles(3, 1 - spread, 1 + spread).toArray();
            second[0] = trial == 0 ? second[1] : second[0];
            Path file = Files.writeString(
                    directory.resolve(trial + ".csv"), "a,b,c\n" + formatRow(first) + formatRow(second));
            RunResult run = runExperiment(
                    "{type: portfolio, relatives: '%s', manipulation: %s}".formatted(file, manipulation), """
                    checkpoints: 1, learners: [{x: uniform, y: uniform}],
                    metrics: [payoff-variation, gap-variation, dynamic-gap-variation, dsp-regret, sdual-gap]""");
            PortfolioGrid grid = new PortfolioGrid(manipulation);
            double[] saddleX = run.played().saddle().orElseThrow().x();
            double[] saddleY = run.played().saddle().orElseThrow().y();
            double tolerance = 1e-9 + 0.02 * manipulation * spread;
            ToDoubleFunction<double[]> changeX =
                    x -> computePayoff(second, x, saddleY) - computePayoff(first, x, saddleY);
            ToDoubleFunction<double[]> changeY =
                    y -> computePayoff(first, saddleX, y) - computePayoff(second, saddleX, y);
            assertExact(
                    run.metric("payoff-variation"), grid.maximiseOverX(x -> Math.abs(changeX.applyAsDouble(x))), 1e-12);
            assertExact(
                    run.metric("gap-variation"),
                    Math.max(
                            grid.maximiseOverX(changeX) + grid.maximiseOverY(changeY),
                            grid.maximiseOverX(x -> -changeX.applyAsDouble(x))
                                    + grid.maximiseOverY(y -> -changeY.applyAsDouble(y))),
                    tolerance);
            assertExact(
                    run.metric("dynamic-gap-variation"),
                    grid.maximiseOverX(x -> grid.maximiseOverY(y -> computePayoff(second, x, y))
                                    - grid.maximiseOverY(y -> computePayoff(first, x, y)))
                            + grid.maximiseOverY(y -> computeBestLogReturn(second, y) - computeBestLogReturn(first, y)),
                    1e-12 + 0.02 * manipulation);
            double maxima = Stream.of(first, second)
                    .mapToDouble(day -> computeBestLogReturn(day, saddleY)
                            + grid.maximiseOverY(y -> computePayoff(day, saddleX, y)))
                    .sum();
            assertExact(
                    run.metric("dsp-regret"),
                    run.metric("sdual-gap").value() + maxima,
                    1e-9 + 1e-3 * manipulation * manipulation);
        }
    }

    private static String formatRow(double[] values) {
        return Arrays.stream(values).mapToObj(Double::toString).collect(Collectors.joining(",", "", "\n"));
    }

    private static double computePayoff(double[] relatives, double[] x, double[] y) {
        return -Math.log(relatives[0] * x[0] / y[0] + relatives[1] * x[1] / y[1] + relatives[2] * x[2] / y[2]);
    }

    private static double computeBestLogReturn(double[] relatives, double[] y) {
        return Math.log(Math.max(relatives[0] / y[0], Math.max(relatives[1] / y[1], relatives[2] / y[2])));
    }

    /** Grids on both players' sets for three assets, which include their vertices. */
    private record PortfolioGrid(double manipulation) {
        double maximiseOverX(ToDoubleFunction<double[]> function) {
            double maximum = Double.NEGATIVE_INFINITY;
            for (int i = 0; i <= 4; i++) {
                for (int j = 0; i + j <= 4; j++) {
                    maximum = Math.max(
                            maximum, function.applyAsDouble(new double[] {i / 4.0, j / 4.0, (4 - i - j) / 4.0}));
                }
            }
            return maximum;
        }

        double maximiseOverY(ToDoubleFunction<double[]> function) {
            double maximum = Double.NEGATIVE_INFINITY;
            double step = manipulation / 50;
            for (int i = -50; i <= 50; i++) {
                for (int j = Math.max(-50, -50 - i); j <= Math.min(50, 50 - i); j++) {
                    maximum = Math.max(maximum, function.applyAsDouble(new double[] {
                        1 + i * step, 1 + j * step, 1 - (i + j) * step
                    }));
                }
            }
            return maximum;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "game: {type: quadratic, noise: 0.3}, learners: [ogda, agda], metrics: [dsp-regret, gap-variation, dynamic-gap-variation, ctrl-c]",
                "game: {type: formula, x: {type: box}, y: {type: box}, payoff: abs(x-sin(t))+x*y-abs(y-cos(t))}, learners: [proximal-point], metrics: [regret-x, average-gap, sdual-gap, ctrl-c]"
            })
    void resumedRunEqualsAnUninterruptedOne(String settings, @TempDir Path directory) throws IOException {
        String yaml = "{rounds: 90, checkpoints: 6, %s}".formatted(settings);
        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), directory.resolve("whole"), false);
        assertThat(ExperimentRunner.run(ExperimentRunner.plan(directory, yaml, 37), directory.resolve("resumed"), false)
                        .getFirst()
                        .rounds())
                .isLessThan(90);
        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), directory.resolve("resumed"), true);
        assertThat(ExperimentRunner.readCsvFiles(directory.resolve("resumed")))
                .isEqualTo(ExperimentRunner.readCsvFiles(directory.resolve("whole")));
    }

    /** On the whole space, Σ log(exp(u) + exp(−u)) − σu is minimised where the sum of tanh(u) is σ. */
    @Test
    void perturbedResponsesToAConvexLossAreNearlyStationary() {
        Capabilities game = SADDLERY.game("""
                {type: formula, x: {type: free, dimension: 3}, y: {type: box}, payoff:
                "log(exp(x1-y) + exp(y-x1)) + log(exp(x1+2*x2) + exp(-x1-2*x2)) + log(exp(x3) + exp(-x3))"}""");
        PerturbedResponse response = game.require(PerturbedResponse.X);
        response.addRound(1, Strategy.pure(new double[] {0.5}));
        SplittableRandom random = new SplittableRandom(2);
        double[][] perturbations = Stream.generate(
                        () -> random.doubles(3, -0.4, 0.4).toArray())
                .limit(32)
                .toArray(double[][]::new);
        double[][] points = new double[32][3];
        response.computeResponses(perturbations, points, 0);
        for (int j = 0; j < points.length; j++) {
            double shared = Math.tanh(points[j][0] + 2 * points[j][1]);
            assertThat(new double[] {Math.tanh(points[j][0] - 0.5) + shared, 2 * shared, Math.tanh(points[j][2])})
                    .containsExactly(perturbations[j], within(0.05));
        }
    }
}
