package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.saddlery.api.BadInput;
import io.saddlery.api.RandomStream;
import io.saddlery.api.Seat;
import io.saddlery.api.State;
import io.saddlery.engine.Session;
import io.saddlery.engine.run.RunResult;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks determinism, scale invariance, saved state, allocation and reported costs of the perturbed learners. */
class ContractTest {
    private static final String ASSIGNMENTS = "{type: birkhoff, size: 3}";
    private static final List<String> LEARNERS = List.of(
            "{type: oftpl, samples: 20}",
            "{type: ftpl, samples: 20, eta: 3}",
            "{x: {type: oftpl, samples: 20, guess: mean}, y: online-frank-wolfe}");

    @ParameterizedTest
    @ValueSource(strings = {"gumbel", "exponential", "gaussian", "ball", "cube"})
    void resultsAreIndependentOfThreadCount(String noise) {
        for (String domain : List.of(TestGames.createSimplex(9), ASSIGNMENTS)) {
            String experiment = TestGames.createExperiment(
                    TestGames.createRandomGame(domain, 9, 1),
                    "{type: oftpl, samples: 4100, noise: " + noise + "}",
                    5,
                    "metrics: []");
            RunResult serial = TestGames.SADDLERY.run(experiment).getFirst();
            RunResult parallel = TestGames.SADDLERY.threads(3).run(experiment).getFirst();
            assertThat(parallel.last().x()).isEqualTo(serial.last().x());
            assertThat(parallel.average().y()).isEqualTo(serial.average().y());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"oftpl", "ftpl", "{x: oftpl, y: online-frank-wolfe}"})
    void playIsInvariantToPayoffScale(String learner) {
        // Against the uniform start, rock-paper-scissors gives no gradient from which to take a scale.
        String cyclic = "{type: bilinear, x: %s, y: %1$s, matrix: [[0, S, -S], [-S, 0, S], [S, -S, 0]]}"
                .formatted(TestGames.createSimplex(3));
        List<Function<Double, String>> games = List.of(
                scale -> TestGames.createRandomGame(ASSIGNMENTS, 9, scale),
                scale -> cyclic.replace("S", scale.toString()));
        for (Function<Double, String> game : games) {
            double[] expected =
                    TestGames.runGame(game.apply(1.0), learner, 30).average().x();
            assertThat(TestGames.runGame(game.apply(0x1p20), learner, 30)
                            .average()
                            .x())
                    .isEqualTo(expected);
            assertThat(TestGames.runGame(game.apply(0x1p-20), learner, 30)
                            .average()
                            .x())
                    .isEqualTo(expected);
        }
    }

    @Test
    void handlesZeroGradientsAndSingletonDomains() {
        for (String learner : LEARNERS) {
            assertThat(TestGames.runGame(TestGames.createLinearGame(TestGames.createSimplex(1), 5), learner, 5)
                            .last()
                            .x())
                    .containsExactly(1);
            assertThat(TestGames.measureMetric(
                            "average-gap", TestGames.createLinearGame(ASSIGNMENTS, 0), learner, 5, 1))
                    .containsExactly(0);
        }
    }

    @Test
    void restoredLearnerContinuesIdentically() {
        for (String learner : LEARNERS) {
            String experiment =
                    "{game: %s, learners: [%s]}".formatted(TestGames.createRandomGame(ASSIGNMENTS, 9, 1), learner);
            Session original = TestGames.SADDLERY.session(experiment);
            sendGradients(original, 1);
            Session restored = TestGames.SADDLERY.session(experiment);
            State.restore(restored, State.save(original).orElseThrow());
            sendGradients(original, 2);
            sendGradients(restored, 2);
            for (Seat seat : Seat.values()) {
                assertThat(restored.play(seat).mean())
                        .isEqualTo(original.play(seat).mean());
            }
        }
    }

    private static void sendGradients(Session session, long seed) {
        RandomStream random = new RandomStream(seed);
        for (int round = 0; round < 4; round++) {
            session.gradient(random.doubles(9).toArray(), random.doubles(9).toArray());
        }
    }

    @Test
    void roundsDoNotAllocate() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (String learner : LEARNERS) {
            for (String domain : List.of(TestGames.createSimplex(4), "{type: birkhoff, size: 2}")) {
                long[] bytes = IntStream.of(1000, 1000, 11_000)
                        .mapToLong(rounds -> {
                            long before = threads.getCurrentThreadAllocatedBytes();
                            TestGames.runGame(TestGames.createRandomGame(domain, 4, 1), learner, rounds);
                            return threads.getCurrentThreadAllocatedBytes() - before;
                        })
                        .toArray();
                assertThat(bytes[2] - bytes[1]).isLessThan(8 * 10_000);
            }
        }
    }

    @Test
    void theoryPresetReportsThePapersCosts() {
        String game = TestGames.createRandomGame(TestGames.createSimplex(3), 3, 1);
        RunResult run = TestGames.SADDLERY
                .run(TestGames.createExperiment(game, "{type: oftpl, preset: theory}", 200, "metrics: []"))
                .getFirst();
        assertThat(run.costs()).containsEntry("oracle-calls", 4L * 200 * 200).containsEntry("parallel-depth", 2L * 200);
    }

    @Test
    void rejectsLeaderGuessForOnePlayer() {
        assertThatThrownBy(() -> TestGames.runGame(
                        TestGames.createLinearGame(ASSIGNMENTS, 0), "{x: {type: oftpl, guess: leader}, y: ftpl}", 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("needs both players");
    }
}
