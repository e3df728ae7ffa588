package io.saddlery.learners.gradient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.api.game.Game;
import io.saddlery.api.theory.Lipschitz;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.Session;
import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests the bounds, scale invariance and saved state of ogda, ommns, lra and vi-newton. */
class NewtonAndGradientTest {
    private static final Saddlery SADDLERY = Saddlery.onClasspath();
    private static final List<String> BOUNDED_DOMAINS = List.of(
            "{type: box, dimension: 3}",
            "{type: simplex, dimension: 3}",
            "{type: ball, dimension: 3}",
            "{type: box, dimension: 3, sum: 1}");
    private static final String DEFAULT_LEARNERS =
            "[ogda, ogd, ommns, {type: ommns, blocks: joint}, {type: vi-newton, split: [1, 3, 2]}]";

    /** Two phases whose payoff is multiplied by the scale. */
    private static String formatGame(String x, String y, double scale, double curvature, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<String> row = () ->
                Arrays.toString(random.doubles(3, -1, 1).map(v -> v * scale).toArray());
        String diagonal = "[[c, 0, 0], [0, c, 0], [0, 0, c]]".replace("c", Double.toString(curvature * scale));
        String phases = IntStream.of(3, 8)
                .mapToObj(rounds ->
                        "{rounds: " + rounds + ", P: " + diagonal + ", Q: " + diagonal + ", A: [" + row.get() + ", "
                                + row.get() + ", " + row.get() + "], a: " + row.get() + ", b: " + row.get() + "}")
                .collect(Collectors.joining(", "));
        return "game: {type: quadratic, x: " + x + ", y: " + y + ", phases: [" + phases + "]}\ncheckpoints: 1\n";
    }

    @Test
    void boundsHoldOnRandomGames() {
        for (int seed = 0; seed < 16; seed++) {
            String game = formatGame(BOUNDED_DOMAINS.get(seed % 4), BOUNDED_DOMAINS.get(seed / 4), 1, 1, seed);
            Capabilities capabilities = SADDLERY.game(game.substring("game: ".length(), game.indexOf('\n')));
            double lipschitz = capabilities.require(Lipschitz.KEY).constant();
            double diameter = Math.hypot(
                    capabilities.require(Game.KEY).x().diameter(),
                    capabilities.require(Game.KEY).y().diameter());
            double newtonBound = (lipschitz * lipschitz + lipschitz * diameter) * (6 * Math.log(4000) + 1);
            List<RunResult> runs = SADDLERY.run(
                    game + "rounds: 4000\nmetrics: [sdual-gap, vi-regret]\n"
                            + "learners: [ogda, {type: ommns, preset: theory}, {type: vi-newton, split: [2, 2, 2], preset: theory}, ommns]");
            assertThat(runs.get(0).metric("sdual-gap").value())
                    .isLessThan(lipschitz * lipschitz / 2 * (1 + Math.log(4000)));
            assertThat(runs.get(1).metric("sdual-gap").value()).isLessThan(newtonBound);
            assertThat(runs.get(2).metric("vi-regret").value()).isLessThan(newtonBound);
            assertThat(runs.get(3).metric("sdual-gap").value()).isLessThan(newtonBound / 10);
        }
    }

    @Test
    void defaultsAreScaleInvariant() {
        for (String x : List.of(BOUNDED_DOMAINS.get(1), BOUNDED_DOMAINS.get(2), "{type: free, dimension: 3}")) {
            for (double curvature : new double[] {0, 1}) {
                List<List<RunResult>> runs = DoubleStream.of(1, 0x1p20, 0x1p-20)
                        .mapToObj(scale -> SADDLERY.run(formatGame(x, BOUNDED_DOMAINS.get(0), scale, curvature, 1)
                                + "rounds: 200\nmetrics: []\nlearners: " + DEFAULT_LEARNERS))
                        .toList();
                for (int k = 0; k < runs.get(0).size(); k++) {
                    assertThat(runs.get(1).get(k).last().x())
                            .containsExactly(runs.get(0).get(k).last().x());
                    assertThat(runs.get(2).get(k).last().y())
                            .containsExactly(runs.get(0).get(k).last().y());
                }
            }
        }
    }

    @Test
    void defaultsFindDistantMinimumOfIllConditionedGame() {
        for (RunResult run : SADDLERY.run("""
                game:
                  type: quadratic
                  x: {type: free, dimension: 2}
                  y: {type: simplex, dimension: 1}
                  phases: [{P: [[1, 0], [0, 100]], Q: [[1]], a: [-1000, 300]}]
                rounds: 20000
                metrics: []
                learners: [ogda, ogd, ommns, vi-newton]
                """)) {
            assertThat(run.last().x())
                    .as(run.identity().learner())
                    .containsExactly(new double[] {1000, -3}, within(10.0));
        }
    }

    @Test
    void zeroGradientLeavesPlayUnchanged() {
        for (RunResult run : SADDLERY.run(formatGame(BOUNDED_DOMAINS.get(1), BOUNDED_DOMAINS.get(2), 0, 0, 1)
                + "rounds: 9\nmetrics: []\nlearners: " + DEFAULT_LEARNERS)) {
            assertThat(run.last().x()).containsExactly(Vectors.filled(3, 1.0 / 3), within(1e-15));
            assertThat(run.last().y()).containsExactly(new double[3], within(0.0));
        }
    }

    @Test
    void lraReproducesOgdaAndOmmns() {
        List<RunResult> runs = SADDLERY.run(formatGame(BOUNDED_DOMAINS.get(0), BOUNDED_DOMAINS.get(1), 1, 1, 2)
                + "rounds: 50\nmetrics: []\nlearners: [ogda, {type: lra, matrix: identity}, ommns, lra]");
        assertThat(runs.get(1).last().x()).containsExactly(runs.get(0).last().x());
        assertThat(runs.get(3).last().x()).containsExactly(runs.get(2).last().x());
    }

    @Test
    void restoredLearnerContinuesBitForBit() {
        for (String learner : List.of("ogda", "ommns", "{type: vi-newton, split: [1, 3, 2]}")) {
            String yaml = formatGame("{type: free, dimension: 3}", BOUNDED_DOMAINS.get(1), 1, 0, 3) + "learners: ["
                    + learner + "]";
            Session first = SADDLERY.session(yaml);
            Session second = SADDLERY.session(yaml);
            SplittableRandom random = new SplittableRandom(4);
            for (int round = 0; round < 60; round++) {
                double[] gradient = random.doubles(3, -1, 2).toArray();
                first.gradient(gradient, gradient);
                second.gradient(round < 30 ? new double[3] : gradient, gradient);
                if (round == 29) {
                    second = SADDLERY.session(yaml);
                    State.restore(second, State.save(first).orElseThrow());
                }
            }
            assertThat(second.play(Seat.X).mean())
                    .containsExactly(first.play(Seat.X).mean());
            assertThat(second.play(Seat.Y).mean())
                    .containsExactly(first.play(Seat.Y).mean());
        }
    }
}
