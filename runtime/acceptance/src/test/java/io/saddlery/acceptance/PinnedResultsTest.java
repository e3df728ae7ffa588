package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.Descriptor;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compares seeded runs, and runs continued from saved state, with the values in {@code resources/pinned}. */
class PinnedResultsTest {
    /** Allows for another processor's rounding and for the tolerance of the solvers inside a run. */
    private static final double TOLERANCE = 1e-6;

    private static final List<String> CASES_TO_RECORD =
            List.of(System.getProperty("saddlery.record", "").split(",", -1));

    @TestFactory
    Stream<DynamicTest> reproducesPinnedValues(@TempDir Path tempDirectory) throws IOException {
        try (Stream<Path> files = Files.list(PinnedCase.DIRECTORY)) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(file -> file.endsWith(".yaml"))
                    .map(file -> file.replace(".yaml", ""))
                    .sorted()
                    .toList()
                    .stream()
                    .map(name -> DynamicTest.dynamicTest(name, () -> checkCase(new PinnedCase(name), tempDirectory)));
        }
    }

    @Test
    void pinsEveryGameAndLearner() {
        var plugins = Saddlery.onClasspath().catalog().plugins();
        for (Kind kind : List.of(Kind.GAME, Kind.LEARNER)) {
            assertThat(plugins.listByKind(kind)).isNotEmpty().allSatisfy(plugin -> {
                String name = kind + "-" + plugin.name();
                assertThat(PinnedCase.DIRECTORY.resolve(name + ".yaml"))
                        .content()
                        .contains(plugin.name());
                if (kind == Kind.LEARNER) {
                    assertThat(new PinnedCase(name).checkpointFile()).exists();
                    if (!plugin.hasTrait(Descriptor.Trait.CLAIRVOYANT)) {
                        assertThat(new PinnedCase(name).streamFile()).exists();
                    }
                }
            });
        }
    }

    private static void checkCase(PinnedCase pinned, Path tempDirectory) throws IOException {
        boolean recording = CASES_TO_RECORD.contains(pinned.name());
        if (recording && pinned.name().startsWith("learner-") && !Files.exists(pinned.checkpointFile())) {
            pinned.writeCheckpoint(tempDirectory);
            pinned.writeStreamState(tempDirectory);
        }
        Map<String, double[]> actual = pinned.computeValues(tempDirectory);
        if (recording) {
            pinned.writeExpectedValues(actual);
        }
        Map<String, double[]> expected = pinned.readExpectedValues();
        assertThat(actual).as(pinned.name()).containsOnlyKeys(expected.keySet());
        expected.forEach((key, values) -> {
            assertThat(actual.get(key)).as("%s %s", pinned.name(), key).hasSameSizeAs(values);
            for (int i = 0; i < values.length; i++) {
                assertThat(actual.get(key)[i])
                        .as("%s %s[%d]", pinned.name(), key, i)
                        .isCloseTo(values[i], within(TOLERANCE * (1 + Math.abs(values[i]))));
            }
        });
    }
}
