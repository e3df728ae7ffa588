package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Descriptor;
import io.saddlery.api.tree.Treeplex;
import io.saddlery.conformance.Conformance;
import io.saddlery.conformance.Finding;
import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the conformance suite on every shipped plug-in. */
class RegistryConformanceTest {
    private static final String ALLOCATION = "allocates nothing per round";
    private static final String LOOK_AHEAD = "does not look ahead";
    private static final String REPRODUCIBLE = "same seed, same result";
    private static final String RESUMES = "resumes from saved state";
    private static final String UNMODIFIED = "does not modify its arguments";

    /** Learners that need a market, so that they cannot play the reference game, whose later rounds can be changed. */
    private static final Set<String> MARKET_LEARNERS =
            Set.of("anticor", "buy-and-hold", "corn", "olmar", "pamr", "universal");

    @TestFactory
    Stream<DynamicTest> everyShippedPluginConforms() throws IOException {
        Saddlery saddlery = Saddlery.onClasspath();
        List<Path> examples;
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("saddlery.checkout"), "examples"))) {
            examples = files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
        Conformance conformance = new Conformance(saddlery, examples);
        assertThat(saddlery.catalog().plugins().problems()).isEmpty();
        return saddlery.catalog().plugins().all().stream()
                .map(plugin -> DynamicTest.dynamicTest(
                        plugin.toString(), () -> assertConforms(plugin, conformance.check(plugin))));
    }

    private static void assertConforms(PluginEntry plugin, List<Finding> findings) {
        assertThat(findings)
                .as("checks of %s that failed or were skipped unexpectedly", plugin)
                .filteredOn(finding -> finding.verdict() != Finding.Verdict.PASSED && !isExpectedSkip(plugin, finding))
                .isEmpty();
        assertThat(findings).as(plugin.toString()).extracting(Finding::check).containsAll(getRequiredChecks(plugin));
    }

    private static boolean isExpectedSkip(PluginEntry plugin, Finding finding) {
        return finding.verdict() == Finding.Verdict.SKIPPED
                && switch (finding.check()) {
                    case ALLOCATION -> plugin.hasTrait(Descriptor.Trait.ALLOCATES);
                    case LOOK_AHEAD ->
                        plugin.hasTrait(Descriptor.Trait.CLAIRVOYANT)
                                || MARKET_LEARNERS.contains(plugin.name())
                                // All rounds of a game tree are equal, so the suite has no later round to change.
                                || plugin.descriptor().needs().contains(Treeplex.KEY);
                    default -> false;
                };
    }

    private static List<String> getRequiredChecks(PluginEntry plugin) {
        return switch (plugin.kind()) {
            case FEEDBACK ->
                List.of("gives finite observations and valid actions", REPRODUCIBLE, RESUMES, ALLOCATION, LOOK_AHEAD);
            case LEARNER ->
                List.of(REPRODUCIBLE, UNMODIFIED, ALLOCATION, RESUMES, LOOK_AHEAD, "playing changes nothing");
            case METRIC -> List.of(REPRODUCIBLE, UNMODIFIED, ALLOCATION, RESUMES, "gives values within their bounds");
            case GAME -> List.of(REPRODUCIBLE, UNMODIFIED, ALLOCATION, "equal labels mean equal rounds");
            case ORACLE -> List.of(UNMODIFIED, ALLOCATION, "start and diameter");
        };
    }
}
