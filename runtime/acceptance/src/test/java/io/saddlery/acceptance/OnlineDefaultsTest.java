package io.saddlery.acceptance;

import static io.saddlery.acceptance.OnlineGames.measureMetric;
import static io.saddlery.acceptance.OnlineGames.runLearner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.saddlery.api.BadInput;
import io.saddlery.engine.run.RunResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the default parameters of the gradient, Newton and expert learners against baselines and rates. */
class OnlineDefaultsTest {
    private static final String STATIONARY = "{x: uniform, y: uniform}";
    private static final List<String> MONOTONE_LEARNERS = List.of(
            "ogda",
            "ogd",
            "ommns",
            "vi-newton",
            "mmflh-causal",
            "extragradient",
            "optimistic-gradient",
            "proximal-point");

    private static String formatFormulaGame(String payoff) {
        return "{type: formula, x: {type: box}, y: {type: box}, payoff: '" + payoff + "'}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sdual-gap   | adaptive-adversary
            sdual-gap   | {type: incompatibility, sequence: 2}
            vi-regret   | {type: affine-vi, noise: 0.3}
            vi-regret   | {type: affine-vi, curvature: 0}
            vi-regret   | cournot
            average-gap | {type: bilinear, x: {type: ball, dimension: 3}, y: {type: box, dimension: 3}, a: 0.3, b: 0.2}
            average-gap | {type: matrix, random: gaussian, size: [12]}
            average-gap | {type: boosting, file: 'SAMPLES', thresholds: 4}
            average-gap | {type: dro-logistic, file: 'SAMPLES'}
            average-gap | {type: robust-logistic, file: 'SAMPLES'}
            average-gap | {type: formula, x: {type: box}, y: {type: box}, payoff: '(x-0.3)*(y-0.2)+1e-6*(x^2-y^2)'}
            average-gap | {type: formula, x: {type: box, lower: -1000, upper: 1000}, y: {type: box}, payoff: '(x-0.3)^2+x*y-4*y^2'}
            average-gap | {type: quadratic, condition: 1000}
            average-gap | {type: quadratic, coupling: 100}
            average-gap | {type: quadratic, curvature: 1.0e-6, noise: 0.1}
            average-gap | {type: quadratic, x: {type: free, dimension: 3}, y: {type: free, dimension: 3}, noise: 1}
            """)
    void defaultsBeatAStationaryPlayer(String metric, String template) {
        Path samples = Path.of(System.getProperty("saddlery.checkout"), "examples/learning/synthetic-samples.csv");
        String game = template.replace("SAMPLES", samples.toString());
        double baseline = measureMetric(game, 150, STATIONARY, metric);
        for (String learner : MONOTONE_LEARNERS) {
            assertThat(measureMetric(game, 150, learner, metric)).as(learner).isLessThan(0.75 * baseline);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            agda              | dual-gap    | linear-quadratic
            agda              | dual-gap    | lqr-imitation
            follow-the-leader | average-gap | {type: blotto, troops: [5, 4], fields: 3}
            follow-the-leader | average-gap | {type: patrol, edges: [[a, b], [a, c], [b, d, 2], [c, d]], source: a, target: d}
            follow-the-leader | sdual-gap   | {type: quadratic, noise: 1}
            """)
    void specialisedDefaultsBeatAStationaryPlayer(String learner, String metric, String game) {
        assertThat(measureMetric(game, 50, learner, metric))
                .isLessThan(measureMetric(game, 50, STATIONARY, metric) / 3);
    }

    @ParameterizedTest
    @CsvSource({"agda, dual-gap", "mmflh, dsp-regret", "mmflh-causal, dual-gap"})
    void trackingDefaultsBeatAStationaryPlayer(String learner, String metric) {
        for (String game : List.of("{type: quadratic, switches: 3}", formatFormulaGame("(x-0.3)^2-1e-6*y^2"))) {
            assertThat(measureMetric(game, 500, learner, metric))
                    .isLessThan(measureMetric(game, 500, STATIONARY, metric) / 3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ommns", "lra", "vi-newton", "{type: ommns, blocks: joint}"})
    void newtonDefaultsAreLogarithmicAndMatchGradientDescent(String learner) {
        String game = "{type: quadratic, y: {type: ball, dimension: 5}, noise: 1}";
        double first = measureMetric(game, 400, learner, "sdual-gap");
        double second = measureMetric(game, 4000, learner, "sdual-gap");
        double third = measureMetric(game, 40_000, learner, "sdual-gap");
        // Equal increments per decade mean ln T; with √T the ratio would be 3.16.
        assertThat((third - second) / (second - first)).isBetween(0.6, 1.5);
        assertThat(third).isLessThan(measureMetric(game, 40_000, "ogda", "sdual-gap"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ball", "box", "simplex"})
    void newtonDefaultMatchesGradientDescentInHigherDimensions(String domain) {
        String game = "{type: quadratic, x: {type: %s, dimension: 30}, y: {type: %s, dimension: 20}, noise: 1}"
                .formatted(domain, domain);
        assertThat(measureMetric(game, 2000, "ommns", "sdual-gap"))
                .isLessThan(measureMetric(game, 2000, "ogda", "sdual-gap"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogda", "ogd", "ommns", "mmflh-causal", "{type: lra, matrix: identity}", "extragradient"})
    void negligibleCurvatureBarelyChangesTheResult(String learner) {
        assertThat(measureMetric(formatFormulaGame("(x-0.3)^2-1e-6*y^2"), 1000, learner, "dual-gap"))
                .isCloseTo(
                        measureMetric(formatFormulaGame("(x-0.3)^2+0*y"), 1000, learner, "dual-gap"),
                        withinPercentage(10));
        assertThat(measureMetric(formatFormulaGame("(x-0.3)*(y-0.2)+1e-6*(x^2-y^2)"), 1000, learner, "average-gap"))
                .isCloseTo(
                        measureMetric(formatFormulaGame("(x-0.3)*(y-0.2)"), 1000, learner, "average-gap"),
                        withinPercentage(10));
    }

    /** On ½(x − 1)² − ½y² the first gradient is the largest, with norm 1, and λ = 1. */
    @Test
    void defaultStepReportsItsOwnBound() {
        String game = OnlineGames.formatQuadratic(OnlineGames.formatBox(1), OnlineGames.formatPhase(1, 1, 1, 0, -1));
        assertThat(runLearner(game, 100, "ogda", "sdual-gap").curve("sdual-gap").bound())
                .hasValueCloseTo((3 + Math.log(100)) / 2, withinPercentage(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: quadratic}                                          | {type: ogda, strong-convexity: 2}
            {type: quadratic}                                          | ommns
            {type: quadratic}                                          | {type: ommns, gamma: 1, epsilon: 1}
            {type: quadratic}                                          | {type: lra, matrix: identity, epsilon: 1}
            {type: quadratic, curvature: 0}                            | {type: ogda, strong-convexity: 1}
            {type: quadratic, curvature: 0}                            | {type: ommns, preset: theory, gamma: 1}
            {type: quadratic, x: {type: free, dimension: 2}, condition: 100} | ogda
            {type: quadratic, x: {type: free, dimension: 2}}           | {type: ommns, gamma: 1.0e-9, epsilon: 1}
            """)
    void reportsNoBoundOutsideItsHypotheses(String game, String learner) {
        RunResult result = runLearner(game, 10, learner, "sdual-gap");
        assertThat(result.curve("sdual-gap").bound()).isEmpty();
    }

    @Test
    void theoryPresetRequiresStrongConvexity() {
        assertThatThrownBy(() ->
                        runLearner("{type: quadratic, curvature: 0}", 10, "{type: ogda, preset: theory}", "sdual-gap"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("declares no λ");
    }
}
