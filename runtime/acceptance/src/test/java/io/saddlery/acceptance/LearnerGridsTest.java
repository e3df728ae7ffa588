package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.engine.Plan;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import io.saddlery.report.Comparison;
import io.saddlery.report.SavedResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerGridsTest {
    /** Saved by version 0.1.0, which ran both learners at all four points of this sweep. */
    private static final Path SAMPLE =
            Path.of(System.getProperty("saddlery.checkout"), "runtime/acceptance/src/test/resources/format-1/sweep");

    @TempDir
    Path directory;

    private Plan planSweep(String learners, String sweep) {
        return ExperimentRunner.plan(
                directory,
                "{game: {type: matrix, random: gaussian, size: 4}, rounds: 5, metrics: [last-gap], checkpoints: 1,"
                        + " learners: [" + learners + "], sweep: {" + sweep + "}}");
    }

    /** A run is written as its learner's index and its swept values. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            learners.extragradient.step: [1, 2], learners.optimistic-hedge.eta: [3, 4, 5] | 0[1] 0[2] 1[3] 1[4] 1[5] 2[]
            learners.1.eta: [3, 4], seed: [7, 8]               | 0[7] 1[3, 7] 1[4, 7] 2[7] 0[8] 1[3, 8] 1[4, 8] 2[8]
            learners.eta: [3]                                  | 0[] 1[3] 2[]
            "learners.0.step,learners[1].eta": [1, 2]          | 0[1] 0[2] 1[1] 1[2] 2[]
            "rounds,learners.eta": [1, 2]                      | 0[1] 1[1] 2[1] 0[2] 1[2] 2[2]
            learners.2: [ogda, prm+]                           | 0[] 1[] 2[ogda] 2[prm+]
            learners: [[ogda], [prm+, ogda]]                   | 0[[ogda]] 0[[prm+, ogda]] 1[[prm+, ogda]]
            """)
    void multipliesOnlySelectedLearners(String sweep, String expected) {
        assertThat(planSweep("extragradient, optimistic-hedge, prm+", sweep).runs().stream()
                        .map(run -> run.learner() + run.sweep().values().toString())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @Test
    void addsGridsWhoseProductIsOverRunLimit() {
        String sweep = IntStream.range(0, 12)
                .mapToObj(learner -> "learners." + learner + ".step: [1, 2, 3]")
                .collect(Collectors.joining(", "));
        assertThat(planSweep(String.join(", ", Collections.nCopies(12, "extragradient")), sweep)
                        .runs())
                .hasSize(36);
    }

    @Test
    void playsEachSettingAsIfListed() throws IOException {
        Plan swept = planSweep(
                "extragradient, {x: ogd, y: optimistic-hedge}, prm+",
                "learners.0.step: [0.1, 0.2], learners.eta: [1, 3]");
        Plan listed = planSweep(
                "{type: extragradient, step: 0.1}, {type: extragradient, step: 0.2},"
                        + " {x: ogd, y: {type: optimistic-hedge, eta: 1}}, {x: ogd, y: {type: optimistic-hedge, eta: 3}}, prm+",
                "");
        Path out = directory.resolve("out");
        assertThat(ExperimentRunner.run(swept, out, false).stream().map(RunResult::metrics))
                .isEqualTo(listed.execute().stream().map(RunResult::metrics).toList());
        Path series = out.resolve("series.csv");
        assertThat(CsvFiles.readColumn(series, "learners.0.step")).containsExactly("0.1", "0.2", "", "", "");
        assertThat(CsvFiles.readColumn(series, "learners.eta")).containsExactly("", "", "1", "3", "");
        assertThat(CsvFiles.readColumn(series, "type"))
                .containsExactly(
                        "extragradient", "extragradient", "ogd vs optimistic-hedge", "ogd vs optimistic-hedge", "prm+");
        Plan repeated = ExperimentRunner.plan(directory, Files.readString(out.resolve("experiment.yaml")));
        assertThat(ExperimentRunner.run(repeated, out, true)).hasSize(5);
    }

    @Test
    void selectsPairedLearnerByType() {
        assertThat(planSweep("prm+, {x: ogd, y: optimistic-hedge}", "learners.optimistic-hedge.eta: [1, 3]")
                        .execute())
                .extracting(run -> run.identity().label())
                .containsExactly("prm+", "ogd vs optimistic-hedge(eta=1)", "ogd vs optimistic-hedge(eta=3)");
    }

    @Test
    void givesJointlySweptPathsSeparateColumns() throws IOException {
        ExperimentRunner.run(
                planSweep("optimistic-hedge", "'rounds,learners.eta': [2, 3]"), directory.resolve("out"), false);
        assertThat(CsvFiles.readRows(directory.resolve("out/series.csv")).getLast())
                .containsEntry("sweep.rounds", "3")
                .containsEntry("learners.eta", "3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"finished", "interrupted"})
    void resumesCrossedSweep(String name) throws IOException {
        Path out = copySample(name);
        String yaml = Files.readString(SAMPLE.resolve("experiment.yaml")) + "best: last-gap\n";
        List<RunResult> expected = SavedResults.open(SAMPLE.resolve("finished")).runs();
        // The second resume reads the summary that the first one wrote.
        for (int attempt = 0; attempt < 2; attempt++) {
            List<RunResult> runs = ExperimentRunner.run(ExperimentRunner.plan(directory, yaml), out, true);
            assertThat(runs).hasSize(8).zipSatisfy(expected, (run, saved) -> {
                assertThat(run.identity().label()).isEqualTo(saved.identity().label());
                assertThat(run.identity().sweep()).isEqualTo(saved.identity().sweep());
                assertThat(run.metric("last-gap").value())
                        .isCloseTo(saved.metric("last-gap").value(), within(1e-12));
            });
        }
        assertThat(out.resolve("summary.json")).content().contains("\"complete\" : true");
        assertThat(CsvFiles.readColumn(out.resolve("summary.csv"), "best"))
                .filteredOn("true"::equals)
                .hasSize(2 * 2);
    }

    @Test
    void reportsCrossedSweep() throws IOException {
        Path out = directory.resolve("report");
        assertThat(Comparison.write(List.of(SAMPLE.resolve("finished")), Optional.of(out))
                        .groups())
                .extracting(group -> group.learnerIndex())
                .containsExactly(0, 1, 0, 1, 0, 1, 0, 1);
        assertThat(CsvFiles.readColumn(out.resolve("series.csv"), "seconds")).containsOnly("");
    }

    @Test
    void rejectsRunsSelectedBeforeRenumbering() throws IOException {
        Path out = copySample("interrupted");
        Plan plan = ExperimentRunner.plan(directory, Files.readString(SAMPLE.resolve("experiment.yaml")));
        List<RunSpec> shard = plan.selectShard(2, 2);
        assertThatThrownBy(() -> ExperimentRunner.run(plan, shard, out, true))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("select them after opening");
    }

    private Path copySample(String name) throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLE.resolve(name))) {
            for (Path file : files.toList()) {
                Files.copy(file, directory.resolve(SAMPLE.relativize(file)));
            }
        }
        return directory.resolve(name);
    }
}
