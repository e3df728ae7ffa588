package io.saddlery.learners.gradient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.Curve;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests agda's steps, stop criterion and bound. */
class AgdaTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath().with(new RegulatorGameFactory());

    private static RunResult runLearner(String phases, String learner, int rounds) {
        return SADDLERY.run("""
                        game: {type: quadratic, x: {type: free, dimension: 1}, y: {type: free, dimension: 1}, phases: [%s]}
                        rounds: %d
                        checkpoints: %d
                        learners: [%s]
                        metrics: [dual-gap]
                        """.formatted(phases, rounds, rounds, learner)).get(0);
    }

    @Test
    void findsTheRiccatiSolutionWithoutConstants() {
        RunResult run = SADDLERY.run("""
                        game: regulator
                        rounds: 40
                        learners: [{type: agda, start: {x: [-1, -1, 0], y: [0, 0, 0]}}]
                        metrics: [path-length]
                        """).get(0);
        assertThat(run.last().x()).containsExactly(new double[] {-0.899257, -0.939495, 0.060578}, within(1e-6));
        assertThat(run.last().y()).containsExactly(new double[] {-0.277018, -0.222187, -0.001324}, within(1e-6));
    }

    @Test
    void updatesYAtTheNewX() {
        RunResult run = runLearner(
                "{rounds: 1, P: [[1]], A: [[1]], Q: [[1]], a: [-1]}",
                "{type: agda, step-x: 0.5, step-y: 0.25, inner-steps: 1}",
                2);
        assertThat(run.last().x()).containsExactly(0.5);
        assertThat(run.last().y()).containsExactly(0.125);
    }

    @Test
    void reducesGapToAQuarterAtAnyCoupling() {
        for (String learner : List.of("agda", "{type: agda, preset: theory}")) {
            for (double coupling : learner.equals("agda") ? new double[] {0, 1, 30} : new double[] {0, 1}) {
                Curve curve = runLearner(
                                "{rounds: 1, P: [[1]], A: [[%s]], Q: [[0.5]], a: [-1], b: [2]}".formatted(coupling),
                                learner,
                                8)
                        .curve("dual-gap");
                double previous = curve.figures().get(0).value();
                for (int t = 1; t < 8; t++) {
                    double gap = curve.figures().get(t).value()
                            - curve.figures().get(t - 1).value();
                    assertThat(gap)
                            .as("%s at coupling %s", learner, coupling)
                            .isLessThanOrEqualTo(previous / 4 + 1e-11);
                    previous = gap;
                }
                assertThat(curve.bound().orElseThrow())
                        .isGreaterThanOrEqualTo(curve.figures().get(7).value() - 1e-11);
            }
        }
    }

    @Test
    void takesNoStepAtTheSaddlePoint() {
        for (String preset : List.of("practical", "theory")) {
            RunResult run =
                    runLearner("{rounds: 1, P: [[1]], A: [[1]], Q: [[1]]}", "{type: agda, preset: " + preset + "}", 5);
            assertThat(run.last().x()).containsExactly(0);
            assertThat(run.metric("dual-gap").value()).isZero();
        }
    }

    @Test
    void reportsNoBoundAfterAMissedGapTarget() {
        RunResult run = runLearner(
                "{rounds: 1, P: [[1]], Q: [[1]], a: [1]}", "{type: agda, step-x: 1.0e-9, step-y: 1.0e-9}", 3);
        assertThat(run.curve("dual-gap").bound()).isEmpty();
    }

    @Test
    void rejectsTheoryPresetWithoutConstantsOrWithTooManySteps() {
        assertThatThrownBy(() -> runLearner("{rounds: 1, A: [[1]]}", "{type: agda, preset: theory}", 2))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("constants");
        assertThatThrownBy(() ->
                        runLearner("{rounds: 1, P: [[1]], A: [[1000]], Q: [[1]]}", "{type: agda, preset: theory}", 2))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("steps per round in this game, above the limit of 1000000");
    }
}
