package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.Figure;
import io.saddlery.api.Seat;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.run.Both;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Experiments whose plays and metrics were computed by a separate implementation. */
class KnownCasesTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("saddlery.checkout"));
    private static final Path CASES = CHECKOUT.resolve("runtime/acceptance/src/test/resources/cases");

    /** The base of the portfolio cases' paths. Their price files are not distributed with the project. */
    private static final Path DATA_BASE_DIRECTORY = CHECKOUT.resolveSibling("shared/cases");

    static List<String> cases() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml"))
                    .map(name -> name.replace(".yaml", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesIndependentResults(String name) throws IOException {
        assumeTrue(
                !name.startsWith("portfolio") || Files.isDirectory(DATA_BASE_DIRECTORY), "the price files are absent");
        Experiment experiment = Experiment.parse(Files.readString(CASES.resolve(name + ".yaml")), DATA_BASE_DIRECTORY);
        List<RunResult> runs =
                Saddlery.onClasspath().plan(experiment, new Control()).execute();
        List<Object> expected =
                TreeValues.asList(TreeValues.asMap(Json.read(Files.readString(CASES.resolve(name + ".expected.json"))))
                        .get("runs"));
        assertThat(runs).hasSameSizeAs(expected);
        for (int i = 0; i < runs.size(); i++) {
            RunResult run = runs.get(i);
            Map<String, Object> expectedRun = TreeValues.asMap(expected.get(i));
            assertPlayEquals(run.last(), expectedRun.get("last"));
            assertPlayEquals(run.average(), expectedRun.get("average"));
            TreeValues.asMap(expectedRun.get("metrics"), TreeValues::asDouble).forEach((metric, value) -> {
                Figure figure = run.metric(metric);
                assertThat(figure.value()).as(metric).isCloseTo(value, within(1e-7 * Math.max(1, Math.abs(value))));
                assertThat(figure.certified()).as(metric + " is certified").isTrue();
            });
        }
    }

    private static void assertPlayEquals(Both<double[]> play, Object expected) {
        for (Seat seat : Seat.values()) {
            assertThat(play.get(seat))
                    .containsExactly(
                            TreeValues.asDoubleArray(TreeValues.asMap(expected).get(seat.toString())), within(1e-8));
        }
    }
}
