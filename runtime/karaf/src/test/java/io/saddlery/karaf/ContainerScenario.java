package io.saddlery.karaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The commands that every container must run, and their expected results. */
final class ContainerScenario {
    static final Path ARCHIVE = Path.of(System.getProperty("saddlery.archive"));
    static final Path DOWNLOADS = ARCHIVE.resolveSibling("containers");
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    static final String SCRIPT = """
            cd project
            saddle:solve 007 --gap 1e-9 --json
            saddle:run game.yaml --json
            saddle:run game.yaml --set learners=ogdaa --json
            saddle:check ogd --json
            saddle:run game.yaml --json | grep results
            help saddle:run
            help saddle:new
            """;

    private static final String LAST_OUTPUT = "Usage: saddle new";

    private ContainerScenario() {}

    static void writeInputs(Path directory) throws IOException {
        Path project = Files.createDirectory(directory.resolve("project"));
        // The value of this game is 1/7. Gogo would convert the file's name to a number.
        Files.writeString(project.resolve("007"), "3,-1\n-2,1\n");
        // The saddle point is x = y = 1/4.
        Files.writeString(project.resolve("game.yaml"), """
                game:
                  type: quadratic
                  x: {type: box, dimension: 1, lower: -1, upper: 1}
                  y: {type: box, dimension: 1, lower: -1, upper: 1}
                  phases: [{rounds: 1, P: [[1]], A: [[1]], Q: [[1]], a: [-0.5]}]
                rounds: 2000
                learners: [ogda]
                """);
    }

    /** Runs a container until it has printed the script's last output, and returns all that it printed. */
    static String runContainer(ProcessBuilder builder, Path directory, String input) throws Exception {
        Path output = directory.resolve("output.log");
        Process process = builder.directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            // The input stays open, because at its end Gogo stops without flushing its output.
            process.outputWriter().append(input).flush();
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)
                    && !readOutput(output).contains(LAST_OUTPUT)) {
                assertThat(deadline - System.nanoTime())
                        .as("%s", readOutput(output))
                        .isPositive();
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        return readOutput(output);
    }

    /** Unlike {@code Files.readString}, accepts a character that is only partly written. */
    private static String readOutput(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    static void assertResults(String output, Path directory) {
        List<Map<String, Object>> results = output.lines()
                .filter(line -> line.contains("{\""))
                .limit(4)
                .map(line -> TreeValues.asMap(Json.read(line.substring(line.indexOf("{\"")))))
                .toList();
        assertThat(results).as("%s", output).hasSize(4);
        assertThat(TreeValues.asDouble(results.get(0).get("value"))).isCloseTo(1 / 7.0, within(1e-8));
        Map<String, Object> run =
                TreeValues.asList(results.get(1).get("runs"), TreeValues::asMap).getFirst();
        assertThat(TreeValues.asDoubleArray(TreeValues.asMap(run.get("last")).get("x")))
                .containsExactly(new double[] {0.25}, within(1e-3));
        assertThat(results.get(2).get("error")).asString().contains("did you mean 'ogda'");
        assertThat(results.get(3)).containsEntry("passed", true);
        assertThat(output).contains("Usage: saddle run", "--shard", LAST_OUTPUT);
        assertThat(directory.resolve("project/results").toFile().list()).hasSize(3);
    }
}
