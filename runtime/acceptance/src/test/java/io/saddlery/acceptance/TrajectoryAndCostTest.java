package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.Timeline;
import io.saddlery.report.SavedResults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrajectoryAndCostTest {
    private static final String ROTATION = """
            game: {type: formula, payoff: x * y, x: &line {type: box, dimension: 1, lower: -2, upper: 2}, y: *line}
            rounds: 1000
            learners: [{type: extragradient, step: 0.05, start: {x: [1], y: [0]}}]
            metrics: [ctrl-c]
            checkpoints: 4
            """;

    @TempDir
    Path directory;

    private RunResult runInto(String name, String yaml, long interruptAt, boolean resume) {
        return ExperimentRunner.run(
                        ExperimentRunner.plan(directory, yaml, interruptAt), directory.resolve(name), resume)
                .getFirst();
    }

    /** On f = xy, an extragradient step η multiplies x + iy by 1 − η² + iη. Round 1 plays the start itself. */
    @Test
    void savesEveryRoundAcrossResume() throws IOException {
        runInto("out", ROTATION, 377, false);
        RunResult run = runInto("out", ROTATION, 0, true);
        List<Map<String, String>> rows = CsvFiles.readRows(directory.resolve("out/trajectory-0-extragradient.csv"));
        assertThat(rows).hasSize(1000);
        double[][] trail = run.played().trail();
        assertThat(trail).hasDimensions(1000, 3);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i))
                    .isEqualTo(Map.of("round", "" + (i + 1), "x1", "" + trail[i][1], "y1", "" + trail[i][2]));
        }
        for (int i = 2; i < trail.length; i++) {
            assertThat(trail[i][1]).isCloseTo(0.9975 * trail[i - 1][1] - 0.05 * trail[i - 1][2], within(1e-14));
            assertThat(trail[i][2]).isCloseTo(0.9975 * trail[i - 1][2] + 0.05 * trail[i - 1][1], within(1e-14));
        }
        assertThat(run.notes()).isEmpty();
    }

    @Test
    void truncatesTrajectoryAtLimitWithNote() throws IOException {
        String longer = ROTATION.replace("rounds: 1000", "rounds: 10001");
        RunResult run = runInto("default", longer, 0, false);
        assertThat(run.notes()).singleElement().asString().contains("round 10000", "trajectory-limit");
        assertThat(run.played().trail()[10_000][0]).isEqualTo(10_001);
        assertThat(runInto("raised", longer + "trajectory-limit: 20000", 0, false)
                        .notes())
                .isEmpty();
        assertThat(CsvFiles.readRows(directory.resolve("raised/trajectory-0-extragradient.csv")))
                .hasSize(10_001);
        runInto("off", ROTATION + "trajectory-limit: 0", 0, false);
        assertThat(directory.resolve("off")).isDirectoryNotContaining("glob:**trajectory*");
    }

    @Test
    void savesTrajectoryOfLargerGameOnlyOnRequest() throws IOException {
        String yaml = "game: {type: matrix, random: gaussian, size: 4}\nrounds: 7\nlearners: [ogda]\n";
        assertThat(runInto("default", yaml, 0, false).played().tables()).isEmpty();
        runInto("requested", yaml + "trajectory-limit: 5", 0, false);
        assertThat(CsvFiles.readColumn(directory.resolve("requested/trajectory-0-ogda.csv"), "y4"))
                .hasSize(5)
                .startsWith("0.25");
    }

    @Test
    void countsOnlyLearnerGradientCalls() {
        String yaml = "{game: quadratic, rounds: 30, learners: [ogda, {x: ogd, y: ogd}, extragradient], checkpoints: 1,"
                + " metrics: [dual-gap, last-gap]}";
        assertThat(ExperimentRunner.plan(directory, yaml).execute())
                .extracting(run -> run.timeline().gradientCalls()[0])
                .containsExactly(30L, 30L, 60L);
    }

    @Test
    void recordsCostAtEachCheckpointAcrossResume() throws IOException {
        Timeline interrupted = runInto("out", ROTATION, 600, false).timeline();
        assertThat(interrupted.rounds()).containsExactly(250, 500, 600);
        runInto("out", ROTATION, 0, true);
        Timeline resumed =
                SavedResults.open(directory.resolve("out")).runs().getFirst().timeline();
        assertThat(resumed.rounds()).containsExactly(250, 500, 750, 1000);
        assertThat(resumed.gradientCalls()).containsExactly(500, 1000, 1500, 2000);
        assertThat(resumed.seconds()).isSorted().startsWith(Arrays.copyOf(interrupted.seconds(), 2));
        assertThat(resumed.seconds()[2]).isGreaterThan(interrupted.seconds()[2]);
        Path series = directory.resolve("out/series.csv");
        assertThat(CsvFiles.readColumn(series, "gradient-calls")).containsExactly("500", "1000", "1500", "2000");
        assertThat(CsvFiles.readColumn(series, "seconds").stream()
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .isEqualTo(resumed.seconds());
    }
}
