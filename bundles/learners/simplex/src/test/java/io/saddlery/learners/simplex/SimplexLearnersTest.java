package io.saddlery.learners.simplex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the simplex learners against their definitions and convergence rates. */
class SimplexLearnersTest {
    private static final String GAME = "game: {type: matrix, payoffs: [[3, -1], [-2, 1]]}\n";
    private static final List<String> LEARNERS = List.of("prm+", "{x: prm+, y: prm+}", "optimistic-hedge");

    private final Saddlery saddlery = Saddlery.onClasspath();

    private RunResult runLearner(String game, String learner, int rounds) {
        return saddlery.run(game + "rounds: " + rounds
                        + "\ncheckpoints: 1\nmetrics: [average-gap, last-gap, regret-x]\nlearners: [" + learner + "]")
                .get(0);
    }

    @Test
    void regretMatchingFollowsItsDefinition() {
        RegretMatcher matcher =
                new RegretMatcher(new double[] {0.5, 0.25, 0.25}, RegretMatcher.Variant.PREDICTIVE_PLUS);
        matcher.observeLoss(new double[] {2, 0, 1});
        assertThat(matcher.getPoint()).containsExactly(new double[] {0, 5.0 / 6, 1.0 / 6}, within(1e-15));
        // The regrets are now (1, 0, 0) more than (0, 5/4, 1/4), and the prediction adds (1, 0, 0) again.
        matcher.observeLoss(new double[] {0, 1, 1});
        assertThat(matcher.getPoint()).containsExactly(new double[] {4.0 / 7, 5.0 / 14, 1.0 / 14}, within(1e-15));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0.6, 0.2, 0.2]", "[0.7, 0, 0.3]", "[1, 1.0e-200, 1.0e-300]"})
    void optimisticHedgeFollowsItsRecurrenceFromTheGivenStart(String start) {
        double[][] payoffs = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}};
        double[] x = Arrays.stream(start.replaceAll("[\\[\\]]", "").split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
        double[] y = {0.2, 0.6, 0.2};
        double[][] lastGains = new double[2][3];
        for (int round = 1; round < 200; round++) {
            // The matrix is skew-symmetric, so each player gains the matrix times the other's strategy.
            double[][] gains = new double[2][3];
            Vectors.multiply(payoffs, y, gains[0]);
            Vectors.multiply(payoffs, x, gains[1]);
            for (int i = 0; i < 3; i++) {
                x[i] *= Math.exp(0.1 * (2 * gains[0][i] - lastGains[0][i]));
                y[i] *= Math.exp(0.1 * (2 * gains[1][i] - lastGains[1][i]));
            }
            Vectors.scale(1 / Vectors.sum(x), x);
            Vectors.scale(1 / Vectors.sum(y), y);
            lastGains = gains;
        }
        RunResult run = runLearner(
                "game: {type: matrix, payoffs: [[0, -1, 1], [1, 0, -1], [-1, 1, 0]]}\n",
                "{type: optimistic-hedge, eta: 0.1, start: {x: " + start + ", y: [0.2, 0.6, 0.2]}}",
                200);
        assertThat(run.last().x()).containsExactly(x, within(1e-12));
        assertThat(run.last().y()).containsExactly(y, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1, 0]", "[1, 1.0e-300]", "[0.9, 0.1]"})
    void defaultsConvergeFromAStartNearAVertex(String start) {
        for (String learner : List.of("optimistic-hedge", "prm+")) {
            RunResult run = runLearner(GAME, "{type: %s, start: {x: %s, y: %2$s}}".formatted(learner, start), 10_000);
            assertThat(run.metric("average-gap").value()).as(learner).isLessThan(0.1);
        }
    }

    @Test
    void averageGapFallsFasterThanOneOverRootT() {
        for (String learner : LEARNERS) {
            RunResult run = runLearner("game: {type: matrix, random: gaussian, size: [30, 40]}\n", learner, 4000);
            assertThat(run.metric("average-gap").value()).as(learner).isLessThan(0.3 / Math.sqrt(4000));
        }
    }

    @Test
    void lastIterateConvergesWithAlternation() {
        assertThat(runLearner(GAME, "prm+", 500).metric("last-gap").value()).isLessThan(1e-10);
    }

    @Test
    void defaultsAreScaleInvariant() {
        String larger = "game: {type: matrix, payoffs: [[3145728, -1048576], [-2097152, 1048576]]}\n";
        for (String learner : LEARNERS) {
            assertThat(runLearner(larger, learner, 50).metric("regret-x").value())
                    .as(learner)
                    .isEqualTo(0x1p20
                            * runLearner(GAME, learner, 50).metric("regret-x").value());
        }
    }

    @Test
    void constantPayoffsCauseNoRegret() {
        for (String learner : LEARNERS) {
            assertThat(runLearner("game: {type: matrix, payoffs: [[0.1, 0.1, 0.1]]}\n", learner, 20)
                            .metric("average-gap")
                            .value())
                    .isCloseTo(0, within(1e-15));
        }
    }
}
