package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Key;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What the archives hold. */
class ContentsTest {
    @Test
    void zipMatchesTar() throws IOException {
        List<String> files = TestInstallation.listFiles(TestInstallation.HOME).stream()
                .map(file -> TestInstallation.ROOT.relativize(file).toString())
                .toList();
        try (ZipFile zip = new ZipFile(
                TestInstallation.TARGET.resolve(TestInstallation.NAME + ".zip").toFile())) {
            assertThat(zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
                    .containsExactlyInAnyOrderElementsOf(files);
        }
        assertThat(TestInstallation.HOME.resolve("bin/saddle.bat")).content().contains("\r\n");
        assertThat(TestInstallation.HOME.resolve("deploy")).isEmptyDirectory();
    }

    @Test
    void listsLicenceOfEveryThirdPartyJar() throws IOException {
        List<String> jars = new ArrayList<>();
        for (Path file : TestInstallation.listFiles(TestInstallation.HOME)) {
            if (file.toString().endsWith(".jar")) {
                jars.add(file.getFileName().toString());
                listEntries(file).stream().filter(name -> name.endsWith(".jar")).forEach(jars::add);
            }
        }
        assertThat(TestInstallation.HOME.resolve("licenses/README.md"))
                .content()
                .contains(jars.stream()
                        .filter(jar -> !jar.matches("(installation-.*-)?saddlery-.*"))
                        .map(jar -> "`" + jar.replaceFirst("-\\d.*", "") + "`")
                        .toList());
    }

    @Test
    void listsLicenceOfEveryEmbeddedPackage() throws IOException {
        String notices = Files.readString(TestInstallation.HOME.resolve("licenses/README.md"));
        for (Path file : TestInstallation.listFiles(TestInstallation.HOME.resolve("bundles"))) {
            if (file.getFileName().toString().startsWith("saddlery-")) {
                assertThat(listEntries(file))
                        .filteredOn(entry -> entry.endsWith(".class") && !entry.startsWith("io/saddlery/"))
                        .allSatisfy(entry ->
                                assertThat(notices).contains("`" + entry.replaceFirst("(\\w+)/(\\w+)/.*", "$1.$2")));
            }
        }
        assertThat(TestInstallation.listFiles(TestInstallation.HOME.resolve("licenses")))
                .map(file -> file.getFileName().toString())
                .filteredOn(name -> name.endsWith(".txt"))
                .hasSameElementsAs(Pattern.compile("]\\((.*?)\\)")
                        .matcher(notices)
                        .results()
                        .map(link -> link.group(1))
                        .toList());
    }

    @Test
    @DisabledIfSystemProperty(named = "quick", matches = ".*", disabledReason = "-Dquick skips these jars")
    void includesJavadocAndSourcesOfApi() throws IOException {
        String prefix =
                "docs/api/" + Fixtures.findApiJar().getFileName().toString().replace(".jar", "");
        assertThat(listEntries(TestInstallation.HOME.resolve(prefix + "-javadoc.jar")))
                .contains("index.html", "io/saddlery/api/learner/Learner.html");
        assertThat(listEntries(TestInstallation.HOME.resolve(prefix + "-sources.jar")))
                .contains("io/saddlery/api/learner/Learner.java");
    }

    @Test
    void guideListsEveryCapabilityKey() throws Exception {
        List<String> keys = new ArrayList<>();
        for (String entry : listEntries(Fixtures.findApiJar())) {
            if (entry.matches("[\\w/]+\\.class")) {
                Class<?> type = Class.forName(entry.replace(".class", "").replace('/', '.'));
                for (Field field : type.getDeclaredFields()) {
                    if (field.getType() == Key.class && Modifier.isPublic(field.getModifiers())) {
                        keys.add("`" + type.getSimpleName() + "." + field.getName() + "`");
                    }
                }
            }
        }
        assertThat(keys).contains("`Projection.KEY`");
        assertThat(TestInstallation.HOME.resolve("docs/plugins.md")).content().contains(keys);
    }

    private static List<String> listEntries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    @Test
    void referenceMatchesPlugins(@TempDir Path work) throws Exception {
        Path page = TestInstallation.CHECKOUT.resolve("docs/reference.md");
        CommandOutput reference = TestInstallation.run(work, "reference").requireSuccess();
        if (TestInstallation.RECORDING) {
            Files.writeString(page, reference.out());
        }
        assertThat(reference.err()).isEmpty();
        assertThat(Files.readString(page))
                .as("regenerate it: ./saddle reference > docs/reference.md")
                .isEqualTo(reference.out());
    }
}
