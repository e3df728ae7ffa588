package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.text.TreeValues;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the templates and the guide's plug-ins as release 0.1.0 (f095893) compiled them, against its results. */
class ReleasedPluginsTest {
    private static final Path FIXTURES = TestInstallation.TARGET.resolve("test-classes/release-0.1.0");

    private record Case(String experiment, String metric, double expected) {}

    private static final List<Case> CASES = List.of(
            new Case("learner", "sdual-gap", 0.6094155550119922),
            new Case("oracle", "average-gap", 0.011536458333332954),
            new Case("guide", "regret-x", 0.23286625608982447),
            new Case("metric", "old-metric", -0.25),
            new Case("game", "sdual-gap", -108.64396441947493));

    @Test
    void loadsJarsAndReproducesResults(@TempDir Path work) throws Exception {
        String script = CASES.stream()
                .map(test -> "run '" + FIXTURES.resolve(test.experiment() + ".yaml") + "'\n")
                .collect(Collectors.joining());
        ProcessBuilder shell = TestInstallation.createSaddleProcess(
                work, "shell", "--json", "--deploy", FIXTURES.resolve("deploy").toString());
        CommandOutput output = TestInstallation.start(shell, script).finish().requireSuccess();

        assertThat(output.err()).isEmpty();
        List<Map<String, Object>> results = output.parseLines();
        assertThat(results).hasSameSizeAs(CASES);
        for (int index = 0; index < CASES.size(); index++) {
            Case test = CASES.get(index);
            Map<String, Object> run =
                    CommandOutput.parseRuns(results.get(index)).getFirst();
            assertThat(TreeValues.asDouble(TreeValues.asMap(run.get("metrics")).get(test.metric())))
                    .as(test.experiment())
                    .isCloseTo(test.expected(), within(1e-8));
        }
    }
}
