package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each page as a reader would: saves its named files, runs its commands, and opens its links. */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile(
            "(It prints:\\n\\n)?^```(\\w+)(?: file=(\\S+))?\\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @TempDir
    Path work;

    static Stream<Path> pages() throws IOException {
        return Stream.concat(
                        Stream.of(TestInstallation.HOME.resolve("README.md")),
                        TestInstallation.listFiles(TestInstallation.HOME.resolve("docs")).stream())
                .filter(page -> page.toString().endsWith(".md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void runsCommandsOfPage(Path page) throws Exception {
        Files.createSymbolicLink(work.resolve("examples"), TestInstallation.HOME.resolve("examples"));
        Files.createSymbolicLink(work.resolve("saddle"), TestInstallation.SADDLE);
        String printed = "";
        boolean isPythonOutput = false;
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            if (block.group(3) != null) {
                Files.writeString(work.resolve(block.group(3)), block.group(4));
            } else if (block.group(2).equals("sh")) {
                printed = runShell(block.group(4));
                isPythonOutput = false;
            } else if (block.group(2).equals("python")) {
                // The package's own tests run these blocks, and compare their output.
                isPythonOutput = true;
            } else if (block.group(1) != null && !isPythonOutput) {
                assertThat(printed).isEqualTo(block.group(4));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void resolvesLinksOfPage(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .filteredOn(line -> line.startsWith("#"))
                        .map(line -> line.toLowerCase(Locale.ROOT)
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void runsPythonStreamClient() throws Exception {
        Assumptions.assumeFalse(runShell("command -v python3 || true").isBlank(), "python3 is not on the PATH");
        assertThat(runShell("python3 \"$SADDLERY_HOME/examples/stream/client.py\""))
                .isEqualTo("x = 0.400 -0.200, y = 0.400 -0.200\n");
    }

    private String runShell(String script) throws Exception {
        ProcessBuilder builder = TestInstallation.createProcess(work, List.of("sh", "-e", "-c", script));
        builder.environment().put("SADDLERY_HOME", TestInstallation.HOME.toString());
        builder.environment()
                .merge(
                        "PATH",
                        TestInstallation.HOME.resolve("bin")
                                + File.pathSeparator
                                + Path.of(System.getProperty("java.home"), "bin"),
                        (old, first) -> first + File.pathSeparator + old);
        return TestInstallation.start(builder, "").finish().requireSuccess().out();
    }
}
