package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Oracle;
import io.saddlery.api.Strategy;
import io.saddlery.api.game.SaddleSolver;
import io.saddlery.api.game.Solution;
import io.saddlery.engine.Plan;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.run.RunResult;
import io.saddlery.report.Comparison;
import io.saddlery.report.ResultsFolder;
import io.saddlery.report.SavedResults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFolderTest {
    private static final String SWEEP = """
            game: {type: matrix, file: game.csv}
            rounds: 60
            learners: [ogda, {type: oftpl, samples: 16}]
            metrics: [average-gap, regret-x, ctrl-c]
            seeds: 2
            sweep: {game.rows: [maximise, minimise]}
            """;

    @TempDir
    Path directory;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.writeString(directory.resolve("game.csv"), "3,-1,0\n-2,1,2\n");
        SplittableRandom random = new SplittableRandom(5);
        Files.writeString(
                directory.resolve("relatives.csv"),
                IntStream.range(0, 90)
                        .mapToObj(day -> random.doubles(3, 0.95, 1.05)
                                .mapToObj(Double::toString)
                                .collect(Collectors.joining(",")))
                        .collect(Collectors.joining("\n", "a,b,c\n", "\n")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SWEEP,
                "{game: {type: quadratic, noise: 0.3, drift: 1}, rounds: 90, learners: [ommns, mmflh, agda], checkpoints: 4,"
                        + " metrics: [sdual-gap, dual-gap, dsp-regret, {type: sasp-regret, window: 9}, ctrl-c]}",
                "{game: {type: portfolio, relatives: relatives.csv, fee: 0.01, manipulation: 0.001}, learners: [ons, ommns],"
                        + " metrics: [wealth, sharpe, regret-x, ctrl-c]}",
                "{game: {type: formula, payoff: -(x - y)^2, x: &line {type: box, dimension: 1, lower: -1, upper: 1}, y: *line},"
                        + " rounds: 60, learners: [{type: oftpl-mixed, samples: 20}], metrics: [average-gap, ctrl-c], checkpoints: 3}"
            })
    void resumesToTheUninterruptedResult(String yaml) throws IOException {
        assertThat(ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), directory.resolve("whole"), false))
                .allSatisfy(run -> assertThat(run.reason()).isEmpty());
        Path interrupted = directory.resolve("broken");
        assertThat(ExperimentRunner.run(ExperimentRunner.plan(directory, yaml, 37), interrupted, false))
                .anyMatch(run -> run.status() == RunResult.Status.INTERRUPTED
                        && run.rounds() == 37
                        && !run.metrics().isEmpty());
        assertThat(interrupted.resolve("runs")).isDirectoryContaining("glob:**.checkpoint.json");
        assertThat(interrupted.resolve("summary.json")).content().contains("\"complete\" : false");

        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), interrupted, true);
        assertThat(ExperimentRunner.readCsvFiles(interrupted))
                .isEqualTo(ExperimentRunner.readCsvFiles(directory.resolve("whole")));
        assertThat(interrupted.resolve("runs")).isDirectoryNotContaining("glob:**.checkpoint.json");
        assertThat(interrupted.resolve("summary.json")).content().contains("\"complete\" : true");
    }

    @Test
    void resumesFromTheCheckpoint() {
        String yaml = "{game: quadratic, rounds: 50, learners: [ogda], metrics: [ctrl-c]}";
        ExperimentRunner.run(ExperimentRunner.plan(directory, yaml, 30), directory.resolve("out"), false);
        // Were round 10 played again, this would stop there.
        assertThat(ExperimentRunner.run(ExperimentRunner.plan(directory, yaml, 10), directory.resolve("out"), true)
                        .get(0)
                        .rounds())
                .isEqualTo(50);
    }

    /** ommns keeps several 1500 x 1500 matrices, whose checkpoint as one string would not fit in this heap. */
    @Test
    void resumesLargeCheckpointInSmallHeap() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LargeCheckpoint.class.getName(),
                        directory.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualToIgnoringNewLines("INTERRUPTED 20 [] DONE 30 []");
    }

    static final class LargeCheckpoint {
        public static void main(String[] arguments) {
            Path directory = Path.of(arguments[0]);
            String yaml =
                    "{game: {type: matrix, random: gaussian, size: [1500, 5], rows: minimise}, rounds: 30, learners: [ommns], metrics: [ctrl-c], checkpoints: 1}";
            // Were round 10 played again, the second attempt would stop there.
            for (int stopRound : new int[] {20, 10}) {
                RunResult run = ExperimentRunner.run(
                                ExperimentRunner.plan(directory, yaml, stopRound),
                                directory.resolve("out"),
                                stopRound == 10)
                        .getFirst();
                System.out.print((stopRound == 10 ? " " : "") + run.status() + " " + run.rounds() + " "
                        + run.notes().stream()
                                .filter(note -> note.contains("heap"))
                                .toList());
            }
        }
    }

    @Test
    void keepsCheckpointOfANewerFormat() throws IOException {
        Path out = directory.resolve("out");
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP, 20), out, false);
        Path checkpoint =
                Files.writeString(out.resolve("runs/0.checkpoint.json"), "{\"format\": 2, \"kind\": \"checkpoint\"}");
        assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, true))
                .hasMessageContaining("it is in format 2");
        assertThat(checkpoint).content().contains("2");
    }

    @Test
    void recoversFromDamagedFilesAndFailedWrites() throws IOException {
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), directory.resolve("whole"), false);
        Path out = directory.resolve("out");
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP, 20), out, false);
        Files.writeString(out.resolve("runs/0.checkpoint.json"), "{\"format\": 1, \"kind\": \"check");
        Files.writeString(out.resolve("runs/1.result.json"), "");
        // A directory in the way fails this write as a full disk would.
        Path obstacle = Files.createDirectories(out.resolve("runs/5.result.json.part/full"));
        assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, true))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("5.result.json");
        Files.delete(obstacle);
        Files.delete(obstacle.getParent());
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, true);
        assertThat(ExperimentRunner.readCsvFiles(out))
                .isEqualTo(ExperimentRunner.readCsvFiles(directory.resolve("whole")));
    }

    @Test
    void rejectsOverwritingOrMixingResults() throws IOException {
        Path out = directory.resolve("out");
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, false);
        Map<String, String> before = ExperimentRunner.readCsvFiles(out);
        assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, false))
                .hasMessageContaining("already holds results");
        assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), directory, true))
                .hasMessageContaining("is not empty");
        assertThatThrownBy(() ->
                        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP.replace("16", "17")), out, true))
                .hasMessageContaining("'learners' has changed");
        try (ResultsFolder held = ResultsFolder.open(ExperimentRunner.plan(directory, SWEEP), Optional.of(out), true)) {
            assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), held.path(), true))
                    .hasMessageContaining("in use");
        }
        Files.writeString(directory.resolve("game.csv"), "3,-1,0\n-2,1,3\n");
        assertThatThrownBy(() -> ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), out, true))
                .hasMessageContaining("game.csv has changed");
        assertThat(ExperimentRunner.readCsvFiles(out)).isEqualTo(before);
    }

    @Test
    void limitsEnsembleNesting() {
        IntFunction<String> nested = levels -> "{game: quadratic, rounds: 5, learners: ["
                + "{type: mmflh-causal, base: ".repeat(levels) + "ogda" + "}".repeat(levels) + "]}";
        assertThat(ExperimentRunner.plan(directory, nested.apply(3))
                        .execute()
                        .get(0)
                        .rounds())
                .isEqualTo(5);
        assertThatThrownBy(() -> ExperimentRunner.plan(directory, nested.apply(4)))
                .hasMessageContaining("limit of 3 levels");
    }

    @Test
    void reproducesRunFromSavedExperiment() throws IOException {
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), directory.resolve("first"), false);
        String saved = Files.readString(directory.resolve("first/experiment.yaml"));
        ExperimentRunner.run(
                ExperimentRunner.plan(directory.resolve("first"), saved), directory.resolve("second"), false);
        assertThat(ExperimentRunner.readCsvFiles(directory.resolve("second")))
                .isEqualTo(ExperimentRunner.readCsvFiles(directory.resolve("first")));
    }

    @Test
    void joinsShards() throws IOException {
        ExperimentRunner.run(ExperimentRunner.plan(directory, SWEEP), directory.resolve("whole"), false);
        List<Path> shards = new ArrayList<>();
        for (int shard = 1; shard <= 3; shard++) {
            Plan plan = ExperimentRunner.plan(directory, SWEEP);
            shards.add(directory.resolve("shard-" + shard));
            ExperimentRunner.run(plan, plan.selectShard(shard, 3), shards.get(shard - 1), false);
        }
        assertThat(Comparison.write(shards, Optional.of(directory.resolve("joined")))
                        .notes())
                .isEmpty();
        assertThat(ExperimentRunner.readCsvFiles(directory.resolve("joined")))
                .isEqualTo(ExperimentRunner.readCsvFiles(directory.resolve("whole")));
        assertThat(SavedResults.open(directory.resolve("joined")).runs()).hasSize(8);
        assertThat(Comparison.write(shards.subList(0, 2), Optional.of(directory.resolve("some")))
                        .notes())
                .singleElement()
                .asString()
                .contains("only 6 of 8 runs");
        assertThat(directory.resolve("some/summary.tex"))
                .content()
                .contains("rounds & seeds")
                .contains("& 60 & 1 of 2 &", "& 60 & 2 &");
        assertThat(directory.resolve("joined/summary.tex")).content().doesNotContain("& seeds");
    }

    @Test
    void sharesSaddlePointsBetweenRuns() {
        AtomicInteger solves = new AtomicInteger();
        Oracle counting = new Oracle() {
            @Override
            public Descriptor<Descriptor.None> descriptor() {
                return Descriptor.of("counting", "Counts solves.");
            }

            @Override
            public List<Rule<?>> rules() {
                return List.of(new Rule<>(
                        SaddleSolver.KEY,
                        Integer.MAX_VALUE,
                        game -> Optional.of((round, goal) -> {
                            solves.incrementAndGet();
                            return new Solution(Strategy.pure(0), Strategy.pure(0), Figure.exact(0), Solution.Stop.GAP);
                        })));
            }
        };
        List<RunResult> runs = Saddlery.onClasspath().with(counting).run("""
                game: {type: formula, payoff: t * x * y, x: &line {type: box, dimension: 1, lower: -1, upper: 1}, y: *line}
                rounds: 30
                learners: [ogda, ommns]
                metrics: [sdual-gap, saddle-distance]
                checkpoints: 3
                seeds: 4""");
        assertThat(runs).hasSize(8).allMatch(run -> run.metric("sdual-gap").value() == 0);
        assertThat(solves).hasValue(3);
    }
}
