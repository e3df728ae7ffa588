package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With default parameters, each learner must do much better than a player who never leaves the start. */
class SimplexAndPerturbedDefaultsTest {
    private static final String PROJECTION_FREE = "oftpl, ftpl, online-frank-wolfe";
    private static final String SIMPLEX = PROJECTION_FREE + ", prm+, optimistic-hedge";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "regret-x | adaptive-adversary | oftpl-mixed, " + PROJECTION_FREE,
                "vi-regret | {type: affine-vi, curvature: 0} | " + PROJECTION_FREE,
                "vi-regret | {type: cournot, firms: 4} | " + PROJECTION_FREE,
                "average-gap | {type: quadratic, curvature: 0} | " + PROJECTION_FREE,
                "average-gap | {type: quadratic, x: {type: ball, dimension: 3, radius: 100}} | " + PROJECTION_FREE,
                "average-gap | {type: quadratic, x: {type: simplex, dimension: 3}, y: {type: simplex, dimension: 3}} | "
                        + SIMPLEX,
                "average-gap | {type: matrix, random: gaussian, size: 20} | " + SIMPLEX,
                "average-gap | {type: matrix, payoffs: [[-97, -101], [-102, -99]]} | oftpl-mixed, " + SIMPLEX,
                "average-gap | {type: blotto, troops: [5, 6], fields: 3} | " + PROJECTION_FREE
            })
    void halvesTheMetricOfAConstantStrategy(String metric, String game, String learners) {
        List<RunResult> runs = Saddlery.onClasspath()
                .run("{game: %s, learners: [uniform, %s], metrics: [%s], rounds: 300, checkpoints: 1}"
                        .formatted(game, learners, metric));
        double constant = runs.getFirst().metric(metric).value();
        assertThat(runs.subList(1, runs.size()))
                .isNotEmpty()
                .allSatisfy(run -> assertThat(run.metric(metric).value())
                        .as(run.identity().label())
                        .isLessThan(constant / 2));
    }
}
