package io.saddlery.learners.gradient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests extragradient, optimistic-gradient, proximal-point and follow-the-leader. */
class BaselinesTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final String FREE = "{type: free, dimension: 1}";
    private static final String BOX = "{type: box, dimension: 1, lower: -1, upper: 1}";

    private static double[] computeLastPlay(String domain, String phases, String learner, int rounds) {
        RunResult run = SADDLERY.run("""
                        game: {type: quadratic, x: %s, y: %s, phases: [%s]}
                        rounds: %d
                        learners: [%s]
                        metrics: [path-length]
                        """.formatted(domain, domain, phases, rounds, learner))
                .get(0);
        return Vectors.concatenate(run.last().x(), run.last().y());
    }

    /** On f = xy + x, where F = (y + 1, −x), worked by hand from the origin with a step of ½. */
    @Test
    void fixedStepsMatchHandComputedIterates() {
        String game = "{rounds: 1, A: [[1]], a: [1]}";
        assertThat(computeLastPlay(FREE, game, "{type: extragradient, step: 0.5}", 2))
                .containsExactly(-1, -0.25);
        assertThat(computeLastPlay(FREE, game, "{type: optimistic-gradient, step: 0.5}", 3))
                .containsExactly(-1.5, -1);
        assertThat(computeLastPlay(FREE, game, "{type: proximal-point, step: 0.5}", 2))
                .containsExactly(new double[] {-0.4, -0.2}, within(1e-11));
        assertThat(computeLastPlay(FREE, game, "{type: proximal-point, step: 100}", 2))
                .containsExactly(new double[] {-100.0 / 10001, -10000.0 / 10001}, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"extragradient", "optimistic-gradient", "proximal-point", "follow-the-leader"})
    void lastIterateConvergesOnBilinearGames(String learner) {
        assertThat(computeLastPlay(BOX, "{rounds: 1, A: [[2]], a: [0.6], b: [-1]}", learner, 1500))
                .containsExactly(new double[] {0.5, -0.3}, within(1e-6));
        assertThat(computeLastPlay(FREE, "{rounds: 1, A: [[2]], a: [600], b: [-1000]}", learner, 3000))
                .containsExactly(new double[] {500, -300}, within(1e-3));
    }

    @Test
    void leaderIsSaddlePointOfPreviousRounds() {
        String phases =
                "{rounds: 3, P: [[1]], A: [[1]], Q: [[1]], a: [-1]}, {rounds: 9, P: [[1]], A: [[1]], Q: [[1]], a: [1]}";
        assertThat(computeLastPlay(BOX, phases, "follow-the-leader", 5))
                .containsExactly(new double[] {0.25, 0.25}, within(1e-12));
    }
}
