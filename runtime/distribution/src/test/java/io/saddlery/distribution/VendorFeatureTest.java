package io.saddlery.distribution;

import static io.saddlery.distribution.Fixtures.buildBundle;
import static io.saddlery.distribution.Fixtures.buildFeatureArchive;
import static io.saddlery.distribution.Fixtures.createLearnerSource;
import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.engine.text.TreeValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs, upgrades and uninstalls KAR files. */
class VendorFeatureTest {
    private static byte[] library;
    private static byte[] firstLearner;
    private static byte[] upgradedLearner;
    private static byte[] otherLearner;

    @TempDir
    Path work;

    private Path deploy;

    @BeforeAll
    static void buildBundles(@TempDir Path directory) throws Exception {
        library = buildBundle(
                "library",
                Map.of("-exportcontents", "library;version=1"),
                List.of(),
                "package library; public class Library { public static double value() { return 0.25; } }");
        List<Path> classPath = List.of(Files.write(directory.resolve("library.jar"), library));
        firstLearner = buildBundle("acme", Map.of(), classPath, createLearnerSource("acme", "library.Library.value()"));
        upgradedLearner = buildBundle(
                "acme",
                Map.of("Bundle-Version", "2.0.0"),
                classPath,
                createLearnerSource("acme", "2 * library.Library.value()"));
        otherLearner =
                buildBundle("other", Map.of(), classPath, createLearnerSource("other", "3 * library.Library.value()"));
    }

    @BeforeEach
    void writeInputs() throws Exception {
        deploy = Files.createDirectory(work.resolve("deploy"));
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
        Files.write(
                work.resolve("acme-1.kar"),
                buildFeatureArchive("acme", Map.of("library", library, "acme", firstLearner)));
    }

    @Test
    void installsUpgradesAndUninstalls() throws Exception {
        Files.write(
                work.resolve("acme-2.kar"),
                buildFeatureArchive("acme", Map.of("library", library, "acme", upgradedLearner)));
        Files.write(work.resolve("broken.kar"), buildFeatureArchive("acme", Map.of("acme", firstLearner)));

        List<Map<String, Object>> lines = runShell("""
                feature install acme-1.kar
                run game.yaml --set learners=acme
                feature install acme-2.kar
                feature install broken.kar
                run game.yaml --set learners=acme
                list features
                feature uninstall core
                feature uninstall acme
                run game.yaml --set learners=acme
                """).parseLines();

        assertThat(lines.get(0)).containsEntry("installed", List.of("acme"));
        assertThat(getLastPlay(lines.get(1))).isEqualTo(0.25);
        assertThat(lines.get(3).get("error")).asString().contains("nothing was installed", "library, which is missing");
        assertThat(getLastPlay(lines.get(4))).isEqualTo(0.5);
        assertThat(TreeValues.asList(lines.get(5).get("features"), TreeValues::asMap))
                .filteredOn(feature -> "acme".equals(feature.get("name")))
                .singleElement()
                .satisfies(feature -> assertThat(feature)
                        .containsEntry("started", true)
                        .containsEntry(
                                "file",
                                deploy.toRealPath().resolve("acme-2.kar").toString()));
        assertThat(lines.get(6).get("error")).asString().contains("part of the installation");
        assertThat(lines.get(8).get("error")).asString().contains("unknown learner 'acme'");
        assertThat(deploy).isEmptyDirectory();
    }

    @Test
    void keepsSharedLibraryUntilItsLastFeatureIsRemoved() throws Exception {
        Files.move(work.resolve("acme-1.kar"), deploy.resolve("acme.kar"));
        Files.write(
                deploy.resolve("other.kar"),
                buildFeatureArchive("other", Map.of("library", library, "other", otherLearner)));

        CommandOutput output = runShell("""
                run game.yaml --set learners=acme
                feature uninstall acme
                run game.yaml --set learners=other
                feature install deploy/other.kar
                run game.yaml --set learners=other
                """).requireSuccess();

        assertThat(output.err()).isEmpty();
        assertThat(List.of(0, 2, 4))
                .map(index -> getLastPlay(output.parseLines().get(index)))
                .containsExactly(0.25, 0.75, 0.75);
    }

    private CommandOutput runShell(String script) throws Exception {
        return TestInstallation.runShell(work, script, "--json", "--deploy", "deploy");
    }

    private static double getLastPlay(Map<String, Object> result) {
        return TreeValues.asDoubleArray(
                TreeValues.asMap(CommandOutput.parseRuns(result).getFirst().get("last"))
                        .get("x"))[0];
    }
}
