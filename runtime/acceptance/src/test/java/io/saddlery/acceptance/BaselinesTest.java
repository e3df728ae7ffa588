package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Figure;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The textbook learners and the last-iterate metrics, against hand calculations and published rates. */
class BaselinesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final String MATRIX = "game: {type: matrix, random: gaussian, size: 10}\n";
    private static final String PRODUCT =
            "game: {type: bilinear, x: {type: free, dimension: 1}, y: {type: free, dimension: 1}}\n";

    private static RunResult run(String game, String learner, int rounds, String metrics) {
        RunResult run = SADDLERY.run(game + "checkpoints: 1\nlearners: [" + learner + "]\nrounds: " + rounds
                        + "\nmetrics: [" + metrics + "]")
                .getFirst();
        assertThat(run.reason()).isEmpty();
        return run;
    }

    private static String formatMatrix(double scale, double offset) {
        return "game: {type: matrix, rows: minimise, payoffs: [[%s, %s], [%s, %s]]}\n"
                .formatted(3 * scale + offset, -scale + offset, -2 * scale + offset, scale + offset);
    }

    /** From the uniform play, x's losses are (1, −1/2), and y's are (−1/2, 0). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: gda, step: 0.2} | 0.35 | 0.55
            {type: gda, step: 0.2, updates: alternating} | 0.35 | 0.445
            {type: hedge, eta: 2} | 0.04742587317756678 | 0.7310585786300049
            regret-matching | 0 | 1
            regret-matching+ | 0 | 1
            fictitious-play | 0 | 1
            {type: fictitious-play, updates: alternating} | 0 | 0
            """)
    void takesFirstStepOfDefinition(String learner, double expectedX, double expectedY) {
        RunResult run = run(formatMatrix(1, 0), learner, 2, "average-payoff");
        assertThat(run.last().x()[0]).isCloseTo(expectedX, within(1e-12));
        assertThat(run.last().y()[0]).isCloseTo(expectedY, within(1e-12));
    }

    /** After three rounds, x's cumulative regrets are (−13/3, 3/4), or (19/13, 3/4) if they are clamped at 0. */
    @ParameterizedTest
    @CsvSource({"regret-matching, 0", "regret-matching+, 0.6608695652173913"})
    void clampsRegretsOnlyInPlusVariant(String learner, double expected) {
        assertThat(run(formatMatrix(1, 0), learner, 4, "average-payoff").last().x()[0])
                .isCloseTo(expected, within(1e-12));
    }

    /** The gap must fall by nearly the published factor over two decades. */
    @ParameterizedTest
    @CsvSource({
        "gda, average-gap, 0.5",
        "hedge, average-gap, 0.5",
        "regret-matching, average-gap, 0.5",
        "regret-matching+, average-gap, 0.5",
        "fictitious-play, average-gap, 0.5",
        "mirror-prox, average-gap, 1",
        "anchored-extragradient, operator-norm, 1",
        "'{x: optimistic-gradient, y: optimistic-gradient}', average-gap, 1",
        "exp3-ix, average-gap, 0.5"
    })
    void reachesPublishedRate(String learner, String metric, double exponent) {
        int rounds = learner.equals("exp3-ix") ? 5000 : 500;
        double early = run(MATRIX, learner, rounds, metric).metric(metric).value();
        double late = run(MATRIX, learner, 100 * rounds, metric).metric(metric).value();
        assertThat(Math.log10(early / late) / 2).isGreaterThan(0.8 * exponent);
    }

    /** Flaxman, Kalai and McMahan bound the regret by O(T^(3/4)). */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: box, dimension: 3, lower: 0, upper: 2}",
                "{type: ball, dimension: 3, radius: 2}",
                "{type: box, dimension: 3, lower: 0, upper: 1, sum: 1}",
                "{type: l1-ball, dimension: 2, radius: 1}"
            })
    void boundsOnePointRegret(String domain) {
        String game = "feedback: bandit\ngame: {type: quadratic, x: " + domain
                + ", y: {type: box, dimension: 1, lower: -1, upper: 1}}\n";
        double early = run(game, "one-point-gradient", 2000, "regret-x, regret-y").metrics().values().stream()
                .mapToDouble(Figure::value)
                .sum();
        double late = run(game, "one-point-gradient", 200_000, "regret-x, regret-y").metrics().values().stream()
                .mapToDouble(Figure::value)
                .sum();
        assertThat(Math.log10(late / early) / 2).isLessThan(0.85);
    }

    /** Yoon and Ryu, corollary 1: with step 1/(8L), ‖F(z_k)‖² ≤ 260 L²‖z₀ − z*‖²/(k + 1)². */
    @Test
    void satisfiesAnchoredBound() {
        for (int rounds : new int[] {10, 100, 1000}) {
            RunResult run = run(
                    PRODUCT,
                    "{type: anchored-extragradient, step: 0.125, start: {x: [1], y: [0]}}",
                    rounds,
                    "operator-norm");
            assertThat(run.metric("operator-norm").value()).isLessThan(Math.sqrt(260) / rounds);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: mirror-prox",
                "x: optimistic-gradient, y: optimistic-gradient",
                "type: anchored-extragradient"
            })
    void doesNotOvershootOnUnboundedDomain(String learner) {
        List<Figure> norms = SADDLERY.run(PRODUCT + "learners: [{" + learner
                        + ", start: {x: [1], y: [0]}}]\nrounds: 500\ncheckpoints: 500\nmetrics: operator-norm")
                .getFirst()
                .curve("operator-norm")
                .figures();
        assertThat(norms).allSatisfy(norm -> assertThat(norm.value()).isLessThan(20));
        assertThat(norms.getLast().value()).isLessThan(0.05);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gda",
                "hedge",
                "regret-matching",
                "regret-matching+",
                "fictitious-play",
                "mirror-prox",
                "anchored-extragradient",
                "exp3-ix",
                "one-point-gradient"
            })
    void ignoresPayoffScale(String learner) {
        double[] expected =
                run(formatMatrix(1, 0), learner, 30, "average-payoff").average().x();
        for (double scale : new double[] {0x1p-100, 0x1p100}) {
            assertThat(run(formatMatrix(scale, 0), learner, 30, "average-payoff")
                            .average()
                            .x())
                    .containsExactly(expected, within(1e-9));
        }
    }

    @Test
    void exp3IxIgnoresPayoffOffset() {
        assertThat(run(formatMatrix(1, 1e6), "exp3-ix", 1000, "average-payoff")
                        .last()
                        .x())
                .containsExactly(
                        run(formatMatrix(1, 0), "exp3-ix", 1000, "average-payoff")
                                .last()
                                .x(),
                        within(1e-9));
    }

    /** f = aᵀx with a = (3, −4, 1), so the direction of descent is (−3, 4, −1). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: free, dimension: 3} | 0, 0, 0 | 26
            {type: box, dimension: 3, lower: 0, upper: 1} | 0, 0, 0.5 | 17
            {type: ball, dimension: 3, radius: 2} | 0, 2, 0 | 10
            {type: ball, dimension: 3, radius: 2} | 2, 0, 0 | 26
            {type: simplex, dimension: 3} | 0.2, 0.3, 0.5 | 26
            {type: simplex, dimension: 3} | 0, 0, 1 | 12.5
            {type: simplex, dimension: 3} | 0, 1, 0 | 0
            """)
    void projectsOperatorOnFeasibleDirections(String domain, String point, double expectedSquare) {
        String game = "game: {type: bilinear, x: " + domain
                + ", y: {type: free, dimension: 1}, matrix: [[0], [0], [0]], a: [3, -4, 1]}\n";
        Figure norm = run(game, "{type: gda, start: {x: [" + point + "]}}", 1, "operator-norm")
                .metric("operator-norm");
        assertThat(norm.value()).isCloseTo(Math.sqrt(expectedSquare), within(1e-12));
        assertThat(norm.certified()).isTrue();
    }

    /** At the uniform play the best responses give 1/2 and −1/2; the equilibrium is (3/7, 4/7), (2/7, 5/7). */
    @Test
    void measuresExploitabilityAndLastDistance() {
        RunResult run = run(formatMatrix(1, 0), "hedge", 1, "exploitability, last-distance");
        assertThat(run.metric("exploitability").value()).isCloseTo(0.5, within(1e-12));
        assertThat(run.metric("last-distance").value()).isCloseTo(Math.sqrt(20) / 14, within(1e-6));
    }

    private static List<RunResult> runExample(String name) {
        return SADDLERY.run(Path.of(System.getProperty("saddlery.checkout"), "examples/baselines", name + ".yaml"));
    }

    /** Each simultaneous step multiplies the norm by √(1 + 0.1²); alternating steps conserve x² + y² − 0.1xy. */
    @Test
    void cyclesExampleDivergesOnlyForSimultaneousSteps() {
        List<RunResult> runs = runExample("cycles");
        assertThat(runs.get(0).metric("last-distance").value()).isCloseTo(Math.pow(1.01, 499 / 2.0), within(1e-9));
        double x = runs.get(1).last().x()[0];
        double y = runs.get(1).last().y()[0];
        assertThat(x * x + y * y - 0.1 * x * y).isCloseTo(1, within(1e-9));
        assertThat(runs.subList(2, 4))
                .allSatisfy(
                        run -> assertThat(run.metric("last-distance").value()).isLessThan(0.1));
    }

    @Test
    void noiseExampleStallsInProportionToSigma() {
        List<RunResult> runs = runExample("noise");
        Map<Integer, Double> means = runs.stream()
                .collect(Collectors.groupingBy(
                        run -> run.identity().index() / 10,
                        Collectors.averagingDouble(
                                run -> run.metric("last-distance").value())));
        assertThat(means.get(2) / means.get(0)).isBetween(8.0, 12.0);
        assertThat(means.get(4) / means.get(2)).isBetween(8.0, 12.0);
        for (int sigmaIndex = 0; sigmaIndex < 3; sigmaIndex++) {
            assertThat(means.get(2 * sigmaIndex + 1)).isLessThan(means.get(2 * sigmaIndex));
        }
    }

    @Test
    void banditExampleOrdersTheRates() {
        Map<String, Double> means = runExample("bandit").stream()
                .collect(Collectors.groupingBy(
                        run -> run.identity().learner(),
                        Collectors.averagingDouble(
                                run -> run.metric("exploitability").value())));
        assertThat(means.get("exp3-ix")).isLessThan(0.1).isGreaterThan(5 * means.get("hedge"));
        assertThat(means.get("hedge")).isGreaterThan(10 * means.get("optimistic-hedge"));
    }
}
