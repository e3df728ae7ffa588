package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.api.game.StopCriteria;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The solution of the default game was computed with SciPy. */
class ControlTest {
    private static final double[] K = {-0.899257, -0.939495, 0.060578};
    private static final double[] L = {-0.277018, -0.222187, -0.001324};

    private final Saddlery saddlery = Saddlery.onClasspath();

    @Test
    void agdaReachesTheRiccatiSolution() {
        List<RunResult> runs = saddlery.run("{game: linear-quadratic, rounds: 100, metrics: [dual-gap],"
                + " learners: [agda, {type: agda, start: {x: [-1, -1, 0], y: [0, 0, 0]}}]}");
        assertThat(runs).hasSize(2).allSatisfy(run -> {
            assertThat(run.last().x()).containsExactly(K, within(2e-6));
            assertThat(run.last().y()).containsExactly(L, within(2e-6));
        });
    }

    @Test
    void agdaReachesTheImitationGamesSaddlePoint() {
        Solution saddle =
                saddlery.game("lqr-imitation").require(SaddleSolver.KEY).solve(1, StopCriteria.EXACT);
        RunResult run = saddlery.run("{game: lqr-imitation, rounds: 100, learners: [agda], metrics: [dual-gap]}")
                .get(0);
        assertThat(run.last().x()).containsExactly(saddle.x().atom(0), within(1e-5));
        assertThat(run.last().y()).containsExactly(saddle.y().atom(0), within(1e-5));
    }

    @Test
    void unstablePolicyFailsTheRunWithAReason() {
        RunResult run = saddlery.run("{game: linear-quadratic, rounds: 5, metrics: [dual-gap],"
                        + " learners: [{type: agda, start: {x: [0, 0, 0], y: [0, 0, 0]}}]}")
                .get(0);
        assertThat(run.status()).isEqualTo(RunResult.Status.FAILED);
        assertThat(run.reason()).contains("unstable");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linear-quadratic",
                "lqr-imitation",
                "{type: lqr-imitation, A: [[1.2, 1], [0, 1.1]], B: [[0], [1]]}"
            })
    void defaultStepsAreStableAndBeatAConstantPolicy(String game) {
        List<RunResult> runs = saddlery.run("{game: " + game + ", rounds: 300, checkpoints: 1, metrics: [dual-gap],"
                + " learners: [uniform, ogd, ogda, ommns, extragradient, optimistic-gradient, mmflh, mmflh-causal]}");
        double constantGap = runs.get(0).metric("dual-gap").value();
        assertThat(runs.subList(1, 8))
                .allSatisfy(run -> assertThat(run.metric("dual-gap").value()).isLessThan(constantGap / 4));
    }
}
