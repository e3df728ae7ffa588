package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, many to a process, through a piped shell. */
class ScriptTest {
    @TempDir
    Path work;

    @BeforeEach
    void writeInputs() throws IOException {
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
        // Rows maximising: (3/7, 4/7) against (2/7, 5/7), worth 1/7. Gogo would make the name a number.
        Files.writeString(work.resolve("007"), ",left,right\nup,3,-1\ndown,-2,1\n");
    }

    private CommandOutput runShell(String script, String... options) throws Exception {
        return TestInstallation.runShell(work, script, options);
    }

    @Test
    void runsEveryExample() throws Exception {
        List<Path> examples = TestInstallation.listFiles(TestInstallation.HOME.resolve("examples")).stream()
                .filter(file -> file.toString().endsWith(".yaml"))
                .toList();
        StringBuilder script = new StringBuilder();
        for (Path example : examples) {
            script.append(Experiment.read(example).data().containsKey("learners") ? "run '" : "solve '")
                    .append(example)
                    .append("'\n");
        }
        CommandOutput outcome = runShell(script.toString());
        assertThat(outcome.code()).as("%s", outcome.err()).isZero();
        assertThat(outcome.out().lines().filter(line -> line.startsWith("saved: ")))
                .isNotEmpty()
                .hasSameSizeAs(examples);
    }

    @Test
    void printsOneJsonLineForEachCommand() throws Exception {
        CommandOutput outcome = runShell("""
                # A comment, and Felix's own commands, print no JSON.
                lb
                solve 007 --gap 1e-9
                saddle:solve game.yaml
                describe ogda
                stop io.saddlery.learners.gradient
                describe ogda
                start io.saddlery.learners.gradient
                run game.yaml --set seeds=3 --shard 1/2 --out one
                run game.yaml --set seeds=3 --shard 2/2 --out two
                report one two
                list features
                """, "--json");

        List<Map<String, Object>> lines = outcome.parseLines();
        assertThat(lines).hasSize(8);
        assertThat(outcome.code()).as("the last failure's").isEqualTo(2);
        assertThat(TreeValues.asDouble(lines.get(0).get("value"))).isCloseTo(1 / 7.0, within(1e-8));
        assertThat(TreeValues.asDoubleArray(lines.get(0).get("x")))
                .containsExactly(new double[] {3 / 7.0, 4 / 7.0}, within(1e-8));
        assertThat(lines.get(0)).containsEntry("certified", true).containsEntry("stop", "gap");
        assertThat(TreeValues.asMap(lines.get(0).get("labels"))).containsEntry("y", List.of("left", "right"));
        assertThat(TreeValues.asDoubleArray(lines.get(1).get("x"))).containsExactly(new double[] {0.25}, within(1e-3));
        assertThat(lines.get(2))
                .containsEntry("bundle", "io.saddlery.learners.gradient")
                .containsKeys("version", "parameters", "needs");
        assertThat(lines.get(3)).containsOnlyKeys("error", "exit");
        assertThat(CommandOutput.parseRuns(lines.get(4)))
                .map(run -> run.get("seed"))
                .containsExactly(0L, 2L);
        assertThat(CommandOutput.parseRuns(lines.get(6)))
                .map(run -> run.get("seed"))
                .containsExactly(0L, 1L, 2L);
        assertThat(TreeValues.asList(lines.get(7).get("features"), TreeValues::asMap))
                .map(feature -> feature.get("name"))
                .contains("core", "ommo", "ftpl", "applications");
    }

    @Test
    void reportsBadInputAndContinues() throws Exception {
        Map<String, String> cases = new LinkedHashMap<>();
        cases.put("rnu game.yaml", "did you mean 'run'");
        cases.put("run", "FILE");
        cases.put("run absent.yaml", "absent.yaml: there is no such file");
        cases.put("run game.yaml more.yaml", "one argument too many");
        cases.put("run game.yaml --resmue", "did you mean '--resume'");
        cases.put("run game.yaml --resume", "--out");
        cases.put("run game.yaml --set learners=ogdaa", "did you mean 'ogda'");
        cases.put("run game.yaml --threads 0", "threads");
        cases.put("run game.yaml --threads many", "'many'");
        cases.put("run game.yaml --shard half", "I/N");
        cases.put("run game.yaml --deploy absent", "no directory 'absent'");
        cases.put("solve 007 --gap -1", "--gap");
        cases.put("solve 007 --rows up", "maximise");
        cases.put("solve 007 --out .", "not empty");
        cases.put("list lerners", "did you mean 'learners'");
        cases.put("new widget mine", "learner");
        cases.put("new learner 9lives", "cannot name");
        cases.put("new learner ogda", "already deployed");
        cases.put("report absent", "absent");
        cases.put("cancel 1", "no background job");
        cases.put("shell", "already");
        cases.put("cd absent", "no directory");
        cases.put("source absent", "absent");
        cases.put("echo 'unclosed", "quote");

        CommandOutput outcome = runShell(String.join("\n", cases.keySet()));

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err().lines().toList())
                .zipSatisfy(
                        cases.values(),
                        (line, part) -> assertThat(line)
                                .startsWith("error: ")
                                .contains(part)
                                .doesNotContain("Exception"));
    }

    @Test
    void resolvesPathsAfterCd() throws Exception {
        Path project = Files.createDirectory(work.resolve("project"));
        Files.move(work.resolve("game.yaml"), project.resolve("game.yaml"));
        Files.move(work.resolve("007"), project.resolve("007"));
        Files.writeString(project.resolve("more.gosh"), "solve 007 --out solved > solved.txt\n");

        CommandOutput outcome = runShell(
                        "cd project\nls\nrun game.yaml\nsource more.gosh\nreport solved\ncd ..\nreport project/solved --out page\n")
                .requireSuccess();

        assertThat(outcome.out()).contains("more.gosh");
        assertThat(project.resolve("results").toFile().list()).hasSize(2);
        assertThat(project.resolve("solved.txt")).content().contains("0.428571");
        assertThat(work.toFile().list()).containsExactlyInAnyOrder("project", "page");
    }

    @Test
    void showsHelpForEveryScope() throws Exception {
        assertThat(runShell("help saddle:run\nhelp cancel\nhelp lb\nhelp --json\nlog\n")
                        .requireSuccess()
                        .out())
                .containsSubsequence(
                        "Usage: saddle run", "--shard", "stop a job", "list all installed bundles", "no log entries");
    }

    @Test
    void marksUncertaintyInTables() throws Exception {
        Files.writeString(
                work.resolve("random.yaml"),
                "game: {type: matrix, random: gaussian, size: 4}\nrounds: 20\nseeds: 3\nlearners: [oftpl]\n");
        CommandOutput outcome = runShell("run random.yaml\nrun game.yaml --set 'learners=[ogda, mmflh]'\nsolve 007\n")
                .requireSuccess();
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out())
                .containsPattern("oftpl +20 +3 +\\S+ ± ")
                .contains("95% confidence", "mmflh *", "* clairvoyant", "(≤ ", "x: up 0.428571, down 0.571429");
    }

    @Test
    void keepsValidBoundsAtTimeLimit() throws Exception {
        Files.writeString(work.resolve("large.yaml"), "game: {type: matrix, random: gaussian, size: 1500}\n");
        CommandOutput outcome = runShell("solve large.yaml --gap 1e-12 --time-limit 0 --json\n");
        assertThat(outcome.code()).isEqualTo(3);
        assertThat(outcome.parseJson()).containsEntry("stop", "time-limit").containsEntry("certified", true);
        assertThat(TreeValues.asDouble(outcome.parseJson().get("lower")))
                .isLessThan(TreeValues.asDouble(outcome.parseJson().get("upper")));
    }

    @Test
    void listsCancelsAndAwaitsBackgroundJobs() throws Exception {
        Files.writeString(work.resolve("more.gosh"), "run game.yaml --out sourced > sourced.txt\n");
        CommandOutput outcome = runShell("""
                run game.yaml --set rounds=1e12 --out endless > endless.txt &
                jobs
                cancel 1
                source more.gosh
                each [1 2] {
                  run game.yaml --set seed=$it --out seed-$it
                } > loop.txt
                run game.yaml --out last > last.txt &
                """, "--json").requireSuccess();

        assertThat(outcome.parseLines())
                .map(line -> TreeValues.asMap(
                                TreeValues.asList(line.get("jobs")).get(0))
                        .get("state"))
                .containsExactly("running", "cancelled");
        for (String directory : List.of("sourced", "seed-1", "seed-2", "last")) {
            assertThat(work.resolve(directory + "/report.html")).exists();
        }
    }
}
