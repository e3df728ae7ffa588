package io.saddlery.distribution;

import static io.saddlery.distribution.Fixtures.buildBundle;
import static io.saddlery.distribution.Fixtures.createLearnerSource;
import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.catalog.PluginEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The messages and the log entries for plug-ins that are present but not active. */
class InactivePluginTest {
    @TempDir
    Path work;

    @Test
    void namesTheFeatureOfEveryShippedPlugin() throws Exception {
        List<PluginEntry> plugins = Saddlery.onClasspath().catalog().plugins().all();
        String script = plugins.stream()
                .map(plugin -> "describe " + plugin.name() + "\n")
                .collect(Collectors.joining());

        List<Map<String, Object>> lines =
                runShell(script, "--features", "core", "--json").parseLines();

        assertThat(lines).filteredOn(line -> line.containsKey("error")).hasSizeGreaterThan(20);
        assertThat(lines).zipSatisfy(plugins, (line, plugin) -> {
            if (line.get("error") instanceof String error) {
                assertThat(error).contains("is not started");
                String feature = error.replaceFirst(".*its feature (\\w+) .*", "$1");
                assertThat(TestInstallation.HOME.resolve("features/" + feature + ".properties"))
                        .content()
                        .contains(plugin.bundle().substring("io.".length()).replace('.', '-'));
            }
        });
    }

    @Test
    void namesTheFeatureThatReadsAFile() throws Exception {
        Files.writeString(work.resolve("tree.efg"), "EFG 2 R \"A tree\" { \"x\" \"y\" }\n");

        CommandOutput output = TestInstallation.run(work, "solve", "tree.efg", "--features", "core");

        assertThat(output.code()).isEqualTo(2);
        assertThat(output.err()).contains("tree.efg", "its feature trees is not started");
    }

    @Test
    void explainsInactiveBundlesAndLogsStackTraces() throws Exception {
        Path deploy = Files.createDirectory(work.resolve("deploy"));
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
        Files.write(
                deploy.resolve("unresolved.jar"),
                buildBundle(
                        "unresolved",
                        Map.of("Import-Package", "org.absent, *"),
                        List.of(),
                        createLearnerSource("waiting", "0")));
        Files.write(
                deploy.resolve("component.jar"),
                buildBundle(
                        "component",
                        createLearnerSource("throwing", "0")
                                .replace(
                                        "public SeatLearner create",
                                        "public Plays() { throw new IllegalStateException(\"in constructor\"); } public SeatLearner create")));
        Path framework = TestInstallation.listFiles(TestInstallation.HOME.resolve("lib")).stream()
                .filter(jar -> jar.getFileName().toString().startsWith("org.apache.felix.framework"))
                .findFirst()
                .orElseThrow();
        Files.write(
                deploy.resolve("activator.jar"),
                buildBundle("activator", Map.of("Bundle-Activator", "vendor.Activator"), List.of(framework), """
                        package vendor;
                        import org.osgi.framework.*;
                        public class Activator implements BundleActivator {
                            public void start(BundleContext context) { throw new IllegalStateException("in activator"); }
                            public void stop(BundleContext context) {}
                        }
                        """));

        CommandOutput output = runShell("""
                run game.yaml --set learners=waiting
                run game.yaml --set metrics=waiting
                describe throwing
                stop io.saddlery.learners.gradient
                run game.yaml
                log
                """, "--deploy", "deploy");

        assertThat(output.err().lines().filter(line -> line.startsWith("error: ")))
                .satisfiesExactly(
                        line -> assertThat(line).contains("learner 'waiting'", "is unresolved", "org.absent"),
                        line -> assertThat(line).contains("unknown metric 'waiting'"),
                        line -> assertThat(line).contains("its bundle component", "in constructor"),
                        line -> assertThat(line).contains("io.saddlery.learners.gradient is stopped"));
        assertThat(output.out())
                .contains("activator.jar could not start", "in activator", "at vendor.Activator.start(")
                .contains("in constructor", "at third.party.Plays.<init>(");
    }

    private CommandOutput runShell(String script, String... options) throws Exception {
        return TestInstallation.runShell(work, script, options);
    }
}
