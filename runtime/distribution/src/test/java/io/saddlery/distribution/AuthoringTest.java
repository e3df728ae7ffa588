package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.text.TreeValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From {@code saddle new}, or from the guide, to a deployed plug-in, with nothing but the distribution. */
class AuthoringTest {
    private static final List<String> KINDS = List.of("learner", "game", "oracle", "metric", "feedback");

    @TempDir
    Path work;

    @Test
    void buildsAndRunsNewProjects() throws Exception {
        TestInstallation.start(TestInstallation.createSaddleProcess(work, "shell"), forEachKind("new KIND my-KIND\n"))
                .finish()
                .requireSuccess();
        Files.writeString(work.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>all</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                  <modules>MODULES</modules>
                </project>
                """.replace("MODULES", forEachKind("<module>my-KIND</module>")));
        // Maven reads its options from the top directory of the build.
        Files.move(work.resolve("my-learner/.mvn"), work.resolve(".mvn"));
        ProcessBuilder maven = TestInstallation.createProcess(work, List.of("mvn", "-B", "-ntp", "package"));
        maven.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        assertThat(TestInstallation.start(maven, "").finish().requireSuccess().out())
                .contains("Tests run: ")
                .doesNotContain("[WARNING]");

        Path deploy = Files.createDirectory(work.resolve("deploy"));
        for (String kind : KINDS) {
            Files.copy(work.resolve("my-" + kind + "/target/my-" + kind + ".jar"), deploy.resolve(kind + ".jar"));
        }
        CommandOutput played = TestInstallation.start(
                        TestInstallation.createSaddleProcess(work, "shell", "--json", "--deploy", "deploy"),
                        forEachKind("run my-KIND/experiment.yaml\n"))
                .finish()
                .requireSuccess();
        assertThat(played.err()).isEmpty();
        assertThat(played.parseLines())
                .zipSatisfy(
                        KINDS,
                        (line, kind) -> assertThat(TreeValues.asMap(
                                        CommandOutput.parseRuns(line).get(0).get("bundles")))
                                .containsEntry("my-" + kind, "1.0.0"));
        TestInstallation.start(
                        TestInstallation.createSaddleProcess(work, "shell"), forEachKind("check deploy/KIND.jar\n"))
                .finish()
                .requireSuccess();
    }

    @Test
    void runsSourcesOfTheGuide() throws Exception {
        String guide = Files.readString(TestInstallation.HOME.resolve("docs/plugins.md"));
        Path deploy = Files.createDirectory(work.resolve("deploy"));
        List<String> sources = extractBlocks(guide, "java");
        for (int i = 0; i < sources.size(); i++) {
            Files.writeString(deploy.resolve("Guide" + i + ".java"), sources.get(i));
        }
        Files.writeString(
                work.resolve("guide.yaml"), extractBlocks(guide, "yaml").get(0));

        CommandOutput outcome = TestInstallation.run(work, "run", "guide.yaml", "--deploy", "deploy", "--json")
                .requireSuccess();

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.parseRuns().stream()
                        .flatMap(run -> TreeValues.asMap(run.get("bundles")).keySet().stream())
                        .distinct())
                .filteredOn(name -> name.startsWith("source."))
                .hasSameSizeAs(sources);
        // The guide's game has its saddle point at x = y = 1/4. The first four runs use the guide's learners.
        assertThat(outcome.parseRuns().subList(0, 4))
                .allSatisfy(run -> assertThat(TreeValues.asDoubleArray(
                                TreeValues.asMap(run.get("last")).get("x")))
                        .containsExactly(new double[] {0.25}, within(1e-6)));
    }

    private static List<String> extractBlocks(String markdown, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(markdown)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String forEachKind(String text) {
        return KINDS.stream().map(kind -> text.replace("KIND", kind)).collect(Collectors.joining());
    }
}
