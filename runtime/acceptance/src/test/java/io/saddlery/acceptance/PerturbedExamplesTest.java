package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the claim in the header of each example in {@code examples/ftpl}, {@code learning} and {@code matrix}. */
class PerturbedExamplesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final Path EXAMPLES = Path.of(System.getProperty("saddlery.checkout"), "examples");
    private static final String GAP = "average-gap";

    /** Each override, such as "seeds: 2", replaces the line that has its key. */
    private static Experiment readExample(String name, String... overrides) throws IOException {
        Path file = EXAMPLES.resolve(name + ".yaml");
        String yaml = Files.readString(file);
        for (String override : overrides) {
            String key = override.substring(0, override.indexOf(':') + 1);
            assertThat(yaml).contains(key);
            yaml = yaml.replaceFirst("(?m)^( *)" + key + ".*$", "$1" + override);
        }
        return Experiment.parse(yaml, file.getParent());
    }

    private static List<RunResult> runExample(String name, String... overrides) throws IOException {
        return SADDLERY.plan(readExample(name, overrides), new Control()).execute();
    }

    private static Solution solveExample(String name) throws IOException {
        return SADDLERY.solve(readExample(name, "rounds: 1"), StopCriteria.of(1e-6))
                .solution();
    }

    /** The mean over seeds, for each learner at each point of the sweep. */
    private static double[] computeMeans(List<RunResult> runs, String metric, int seedCount) {
        return IntStream.range(0, runs.size() / seedCount)
                .mapToDouble(group -> runs.subList(group * seedCount, (group + 1) * seedCount).stream()
                        .mapToDouble(run -> run.metric(metric).value() / seedCount)
                        .sum())
                .toArray();
    }

    /** The exponent p of T^p that fits the curve over the last nine tenths of the run. */
    private static double computeExponent(RunResult run, String metric) {
        Curve curve = run.curve(metric);
        int index = 0;
        while (10 * curve.rounds()[index] < run.rounds()) {
            index++;
        }
        return Math.log(run.metric(metric).value() / curve.figures().get(index).value())
                / Math.log((double) run.rounds() / curve.rounds()[index]);
    }

    @Test
    void gapFallsAsOneOverTWithOptimismAndAsItsSquareRootWithout() throws IOException {
        double[] gaps = computeMeans(runExample("ftpl/rate", "seeds: 3", "rounds,learners.samples: [50, 400]"), GAP, 3);
        assertThat(Math.log(gaps[2] / gaps[0]) / Math.log(8)).isCloseTo(-1, within(0.2));
        assertThat(Math.log(gaps[3] / gaps[1]) / Math.log(8)).isCloseTo(-0.5, within(0.15));
    }

    @Test
    void nonconvexGapFallsAsOneOverT() throws IOException {
        double[] gaps =
                computeMeans(runExample("ftpl/mixed-rate", "seeds: 2", "rounds,learners.samples: [25, 100]"), GAP, 2);
        assertThat(Math.log(gaps[2] / gaps[0]) / Math.log(4)).isCloseTo(-1, within(0.2));
        assertThat(gaps[3]).isGreaterThan(3 * gaps[2]);
    }

    @Test
    void gapOnBallsIsIndependentOfTheDimension() throws IOException {
        double[] gaps = computeMeans(
                runExample("ftpl/dimension-free", "seeds: 2", "game.x.dimension,game.y.dimension: [2, 64]"), GAP, 2);
        assertThat(gaps[2] / gaps[0]).isBetween(0.6, 1.6);
        assertThat(gaps[3]).isGreaterThan(10 * gaps[2]);
    }

    @Test
    void accurateGuessKeepsConvexRegretNegative() throws IOException {
        double[] regrets = computeMeans(runExample("ftpl/guesses"), "regret-x", 1);
        assertThat(regrets[0]).isNegative();
        assertThat(regrets[1]).isPositive();
        assertThat(regrets[2]).isPositive();
    }

    @Test
    void accurateGuessKeepsNonconvexRegretNegative() throws IOException {
        List<RunResult> runs = runExample("ftpl/mixed-guesses");
        assertThat(runs.get(0).metric("regret-x").value()).isNegative();
        assertThat(computeExponent(runs.get(1), "regret-x")).isCloseTo(0.5, within(0.15));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ftpl/finite-guessing",
                "ftpl/patrol",
                "ftpl/robust-assignment",
                "ftpl/robust-completion",
                "ftpl/robust-flow",
                "ftpl/robust-route",
                "ftpl/robust-tree",
                "ftpl/townsend",
                "learning/boosting",
                "learning/dro-logistic",
                "matrix/regret-matching"
            })
    void firstLearnerConvergesAtNearlyOneOverTAndEveryGapFalls(String name) throws IOException {
        List<RunResult> runs = runExample(name);
        assertThat(computeExponent(runs.getFirst(), GAP)).isLessThan(-0.75);
        assertThat(runs).allSatisfy(run -> assertThat(computeExponent(run, GAP)).isLessThan(-0.1));
    }

    @Test
    void blottoGapFalls() throws IOException {
        assertThat(computeExponent(runExample("ftpl/blotto", "rounds: 200").getFirst(), GAP))
                .isLessThan(-0.5);
    }

    @ParameterizedTest
    @CsvSource({"ftpl/patrol, 0.66667", "ftpl/townsend, 0.5581"})
    void solverFindsTheStatedValue(String name, double expected) throws IOException {
        assertThat(solveExample(name).value().value()).isCloseTo(expected, within(5e-5));
    }

    @Test
    void randomAssignmentHasALowerWorstCaseThanEveryFixedOne() throws IOException {
        int[] costs = {4, 6, 5, 8, 6, 3, 7, 5, 5, 7, 4, 6, 7, 5, 6, 3};
        int[] overruns = {6, 2, 3, 1, 2, 7, 1, 3, 4, 1, 5, 2, 1, 3, 2, 8};
        Figure value = solveExample("ftpl/robust-assignment").value();
        for (int code = 0; code < 256; code++) {
            int jobs = code;
            int[] cells = IntStream.range(0, 4)
                    .map(worker -> 4 * worker + ((jobs >> (2 * worker)) & 3))
                    .toArray();
            if (IntStream.of(cells).map(cell -> cell % 4).distinct().count() == 4) {
                double worstCase = IntStream.of(cells).map(cell -> costs[cell]).sum()
                        + IntStream.of(cells)
                                .map(cell -> overruns[cell])
                                .sorted()
                                .skip(2)
                                .sum();
                assertThat(worstCase).isGreaterThan(value.upper() + 0.1);
            }
        }
    }

    @Test
    void completionRecoversTheRankOneMatrix() throws IOException {
        double[] factor = {1, 2, 1, 2, 1};
        double[] expected = IntStream.range(0, 25)
                .mapToDouble(i -> factor[i / 5] * factor[i % 5])
                .toArray();
        assertThat(runExample("ftpl/robust-completion").getFirst().average().x())
                .containsExactly(expected, within(0.05));
    }

    @Test
    void generatorApproachesTheData() throws IOException {
        RunResult run = runExample("learning/generator-discriminator").getFirst();
        for (String metric : List.of(GAP, "wasserstein", "mmd")) {
            assertThat(computeExponent(run, metric)).as(metric).isLessThan(-0.6);
        }
    }

    @Test
    void robustModelDropsTheFragileFeature() throws IOException {
        List<RunResult> runs = runExample("learning/robust-logistic");
        assertThat(runs.getFirst().average().x()[1]).isGreaterThan(1);
        assertThat(runs.getLast().average().x()[1]).isCloseTo(0, within(0.1));
        assertThat(runs.getLast().average().x()[0]).isGreaterThan(1);
    }
}
