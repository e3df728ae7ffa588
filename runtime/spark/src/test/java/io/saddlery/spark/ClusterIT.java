package io.saddlery.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Runs experiments on a real standalone cluster, and compares them with the installed command's. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
    @TempDir
    static Path directory;

    private static LocalSparkCluster cluster;

    @BeforeAll
    static void startCluster() throws IOException {
        cluster = new LocalSparkCluster(directory);
        Files.createDirectories(directory.resolve("home"));
        assertSucceeds(
                "unpack",
                cluster.start(
                        "unpack",
                        List.of(
                                "tar",
                                "-xzf",
                                System.getProperty("saddlery.archive"),
                                "--strip-components=1",
                                "-C",
                                "home")));
        buildPluginJar();
        Files.writeString(directory.resolve("a game #1.csv"), "3,-1,0\n-2,1,2\n");
        cluster.awaitWorkers();
    }

    /** As a third party would: the project of {@code saddle new}, with a game added, built by Maven. */
    private static void buildPluginJar() throws IOException {
        assertSucceeds("new", startSaddle("new", List.of("new", "learner", "outsider")));
        Files.copy(
                Path.of("src/test/resources/Ripples.java.txt"),
                directory.resolve("outsider/src/main/java/plugins/outsiderlearner/Ripples.java"));
        assertSucceeds(
                "build",
                cluster.start("build", List.of("mvn", "-B", "-q", "-f", "outsider", "-Dmaven.test.skip", "package")));
        Files.copy(
                directory.resolve("outsider/target/outsider.jar"),
                Files.createDirectory(directory.resolve("plugins")).resolve("outsider.jar"));
    }

    @AfterAll
    static void stopClusterAndAssertNoProcessRemains() {
        cluster.close();
        assertThat(ProcessHandle.allProcesses()
                        .filter(LocalSparkCluster::isRunning)
                        .flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(line -> line.contains(
                        Path.of("target", "spark-home").toAbsolutePath().toString()));
    }

    private static Process startSaddle(String name, List<String> arguments) throws IOException {
        return cluster.start(
                name,
                Stream.concat(Stream.of(directory.resolve("home/bin/saddle").toString()), arguments.stream())
                        .toList());
    }

    private static void assertSucceeds(String name, Process process) {
        assertThat(cluster.waitForExit(process)).as(() -> cluster.readLog(name)).isZero();
    }

    private static List<String> buildRunArguments(String name, String out, String... options) {
        return Stream.concat(Stream.of("run", name + ".yaml", "--deploy", "plugins", "--out", out), Stream.of(options))
                .toList();
    }

    /** Saves the experiment, runs it on this machine alone, and returns the exit code. */
    private static int runLocally(String name, String yaml) throws IOException {
        Files.writeString(directory.resolve(name + ".yaml"), yaml);
        return cluster.waitForExit(startSaddle(name + "-local", buildRunArguments(name, name + "-local")));
    }

    private static void assertSameAsLocal(String name) throws IOException {
        for (String file : List.of("strategies.csv", "summary.csv", "experiment.yaml")) {
            assertThat(directory.resolve(name).resolve(file))
                    .hasSameTextualContentAs(directory.resolve(name + "-local").resolve(file));
        }
        assertThat(readUntimedSeries(name)).isEqualTo(readUntimedSeries(name + "-local"));
        assertThat(readUntimedSummary(name)).isEqualTo(readUntimedSummary(name + "-local"));
    }

    /** Blanks the column {@code seconds}. It is found from the end of each row, because labels contain commas. */
    private static List<String> readUntimedSeries(String results) throws IOException {
        List<String> lines = Files.readAllLines(directory.resolve(results).resolve("series.csv"));
        int indexFromEnd = List.of(lines.getFirst().split(",", -1)).reversed().indexOf("seconds");
        return lines.stream()
                .map(line -> {
                    String[] cells = line.split(",", -1);
                    cells[cells.length - 1 - indexFromEnd] = "";
                    return String.join(",", cells);
                })
                .toList();
    }

    private static String readUntimedSummary(String results) throws IOException {
        return Files.readString(directory.resolve(results).resolve("summary.json"))
                .replaceAll("\"seconds\" : (\\[[^\\]]*]|.*)", "");
    }

    private static List<String> readErrors(String name) {
        return cluster.readLog(name)
                .lines()
                .filter(line -> line.startsWith("error: "))
                .toList();
    }

    @Test
    @Order(1)
    void resumesASweepLargerThanTheResultLimit() throws IOException {
        assertThat(runLocally("sweep", """
                game: {type: matrix, file: "a game #1.csv"}
                rounds: 300
                checkpoints: 100
                learners: [outsider, {type: oftpl, samples: 32}]
                seeds: 3
                sweep: {game.rows: [maximise, minimise]}""")).isZero();
        assertSucceeds("shard", startSaddle("shard", buildRunArguments("sweep", "sweep", "--shard", "1/3")));
        String finished = Files.readString(directory.resolve("sweep/runs/0.result.json"));
        assertSucceeds(
                "sweep",
                cluster.submit(
                        "sweep",
                        List.of("spark.driver.maxResultSize=100k"),
                        buildRunArguments("sweep", "sweep", "--resume")));
        assertSameAsLocal("sweep");
        try (Stream<Path> results = Files.list(directory.resolve("sweep/runs"))) {
            assertThat(results.mapToLong(file -> file.toFile().length()).sum())
                    .as("the size of the results, of which two thirds came from the cluster")
                    .isGreaterThan(150 << 10);
        }
        assertThat(cluster.readLog("sweep")).doesNotContain("no Vector API");
        assertThat(directory.resolve("sweep/runs/0.result.json")).hasContent(finished);
    }

    @Test
    @Order(2)
    void distributesTheBatchesOfANonconvexRun() throws IOException {
        assertThat(
                        runLocally(
                                "mixed",
                                "{game: ripples, rounds: 8, learners: [{type: oftpl-mixed, samples: 64}], metrics: [average-gap], checkpoints: 2}"))
                .as(() -> cluster.readLog("mixed-local"))
                .isZero();
        assertSucceeds(
                "mixed",
                cluster.submit("mixed", List.of("spark.saddlery.batches=always"), buildRunArguments("mixed", "mixed")));
        assertSameAsLocal("mixed");
        assertThat(cluster.readLog("mixed"))
                .containsPattern("\\b([1-9]\\d+) of \\1 sets of batches ran on the cluster");
    }

    @Test
    @Order(3)
    void keepsAFastOracleOnTheDriver() throws IOException {
        assertThat(
                        runLocally(
                                "cheap",
                                "{game: {type: matrix, file: 'a game #1.csv'}, rounds: 100, learners: [{type: oftpl, samples: 16}]}"))
                .isZero();
        assertSucceeds("cheap", cluster.submit("cheap", List.of(), buildRunArguments("cheap", "cheap")));
        assertSameAsLocal("cheap");
        assertThat(cluster.readLog("cheap")).containsPattern("\\b0 of [1-9]\\d+ sets of batches");
    }

    @Test
    @Order(4)
    void reportsAPluginFailureAsALocalRunDoes() throws IOException {
        assertThat(
                        runLocally(
                                "fails",
                                "{game: ripples, rounds: 9, learners: [outsider], metrics: [], sweep: {game.breaks-at: [0, 5]}}"))
                .isEqualTo(1);
        assertThat(cluster.waitForExit(cluster.submit("fails", List.of(), buildRunArguments("fails", "fails"))))
                .isEqualTo(1);
        assertThat(readErrors("fails"))
                .isEqualTo(readErrors("fails-local"))
                .singleElement()
                .asString()
                .contains("round 5", "the game ripples threw");
        assertSameAsLocal("fails");
    }

    @Test
    @Order(5)
    void givesTheSameResultsAfterLosingAWorker() throws IOException {
        // Each run pauses in its first round, so that the sweep outlasts the kill however fast the machine is.
        assertThat(
                        runLocally(
                                "loss",
                                "{game: {type: ripples, pause: 400}, rounds: 50, learners: [{type: oftpl, samples: 8}], metrics: [path-length], seeds: 16}"))
                .isZero();
        Process driver = cluster.submit("loss", List.of(), buildRunArguments("loss", "loss"));
        cluster.waitUntil(
                "some runs", () -> Files.exists(directory.resolve("loss/runs/3.result.json")) || !driver.isAlive());
        assertThat(directory.resolve("loss/runs/15.result.json")).doesNotExist();
        cluster.kill(cluster.workers.get(0));
        assertSucceeds("loss", driver);
        assertThat(cluster.readLog("loss")).contains("Lost executor");
        assertSameAsLocal("loss");
    }
}
