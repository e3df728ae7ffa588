package io.saddlery.distribution;

import static io.saddlery.distribution.TestInstallation.createSaddleProcess;
import static io.saddlery.distribution.TestInstallation.run;
import static io.saddlery.distribution.TestInstallation.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.engine.Saddlery;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One-shot commands, as processes. */
class CommandLineTest {
    @TempDir
    Path work;

    @BeforeEach
    void writeExperiment() throws IOException {
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
    }

    @Test
    void runsConcurrentlyAndWritesOnlyResults() throws Exception {
        List<Path> installed = TestInstallation.listFiles(TestInstallation.HOME);
        Path temporary = Files.createDirectory(work.resolve("tmp"));
        String example =
                TestInstallation.HOME.resolve("examples/portfolio.yaml").toString();
        List<TestInstallation.Running> both = new ArrayList<>();
        for (String threads : List.of("1", "2")) {
            ProcessBuilder builder = createSaddleProcess(work, "--threads", threads, "run", example, "--json");
            builder.environment().put("JAVA_OPTS", "-Xmx256m -XX:+UseG1GC -Djava.io.tmpdir=" + temporary);
            both.add(start(builder, ""));
        }
        CommandOutput first = both.get(0).finish().requireSuccess();
        CommandOutput second = both.get(1).finish().requireSuccess();

        assertThat(first.err() + second.err()).isEmpty();
        assertThat(first.extractResults()).isNotEmpty().isEqualTo(second.extractResults());
        assertThat(first.parseJson().get("results"))
                .isNotEqualTo(second.parseJson().get("results"));
        assertThat(work.resolve(first.parseJson().get("results") + "/summary.json"))
                .content()
                .contains("\"vector-");
        assertThat(temporary).isEmptyDirectory();
        assertThat(TestInstallation.listFiles(TestInstallation.HOME)).isEqualTo(installed);
    }

    @Test
    void readsStandardInputAndDeletesItsCopy() throws Exception {
        Path temporary = Files.createDirectory(work.resolve("tmp"));
        Files.writeString(
                work.resolve("backtest.yaml"),
                "{game: {type: portfolio, prices: '-'}, learners: [{type: uniform, start: {x: [1, 0]}}], metrics: [wealth]}");
        ProcessBuilder backtest = createSaddleProcess(work, "run", "backtest.yaml");
        backtest.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + temporary);
        CommandOutput output = start(
                        backtest, "date,a,b\n2024-01-08,10,\n2024-01-09,10,4\n2024-01-10,9,5\n2024-01-11,11,5\n")
                .finish()
                .requireSuccess();
        assertThat(output.out())
                .containsPattern("wealth +1.1\n")
                .containsPattern("drawdown-trough +2024-01-10\n")
                .containsPattern("\na +1\n")
                .doesNotContain("\nb ", "warning");
        assertThat(output.err()).startsWith("warning: left out 1 day");
        assertThat(temporary).isEmptyDirectory();

        CommandOutput solved = start(
                        createSaddleProcess(work, "solve", "-", "--header", "yes", "--json"), "1,2\n3,0\n0,1\n")
                .finish()
                .requireSuccess();
        assertThat((Double) solved.parseJson().get("value")).isCloseTo(0.75, within(1e-6));
    }

    @Test
    void detectsTreeOnStandardInputAndRecordsNoTemporaryPath() throws Exception {
        String tree = """
                EFG 2 R "" {"a" "b"}
                p "" 1 1 "" {"l" "r"} 0
                t "" 1 "" {1, -1}
                t "" 2 "" {2, -2}
                """;
        CommandOutput solved = start(createSaddleProcess(work, "solve", "-", "--json", "--out", "piped"), tree)
                .finish()
                .requireSuccess();
        assertThat((Double) solved.parseJson().get("value")).isCloseTo(2, within(1e-6));
        assertThat(work.resolve("piped/summary.json"))
                .content()
                .contains("\"-\"")
                .doesNotContain("saddlery-input");
    }

    @Test
    void ratesStrategiesAgainstMaxEntropyEquilibrium() throws Exception {
        String game = "0,-1,1,1\n1,0,-1,-1\n-1,1,0,0\n-1,1,0,0\n-1,-2,0,0\n";
        CommandOutput solved = start(createSaddleProcess(work, "solve", "-", "--select", "max-entropy"), game)
                .finish()
                .requireSuccess();
        assertThat(solved.out())
                .containsPattern("#4 +0 +0.166667\n +#5 +-1 +0\n")
                .contains("entropy-gap");
    }

    @Test
    void givesSameResultsInFelixEquinoxAndOnClassPath() throws Exception {
        CommandOutput felix = run(work, "run", "game.yaml", "--json").requireSuccess();
        double plain = Saddlery.onClasspath()
                .run(Fixtures.GAME)
                .get(0)
                .metric("sdual-gap")
                .value();
        assertThat(felix.parseRuns().get(0).get("metrics")).isEqualTo(Map.of("sdual-gap", plain));

        CommandOutput equinox = start(
                        TestInstallation.createProcess(
                                work,
                                List.of(
                                        Path.of(System.getProperty("java.home"), "bin/java")
                                                .toString(),
                                        "--add-modules=jdk.incubator.vector",
                                        "-cp",
                                        TestInstallation.TARGET
                                                .resolve("equinox/org.eclipse.osgi.jar")
                                                .toString(),
                                        TestInstallation.TARGET
                                                .resolve("test-classes/AnyFramework.java")
                                                .toString(),
                                        TestInstallation.HOME.toString(),
                                        "run",
                                        "game.yaml",
                                        "--json")),
                        "")
                .finish()
                .requireSuccess();
        assertThat(equinox.err()).contains("org.eclipse.osgi");
        assertThat(equinox.extractResults()).isEqualTo(felix.extractResults());
    }

    @Test
    void resumesKilledAndInterruptedRuns() throws Exception {
        // The learner sleeps only while the property is set, so the test does not depend on timing.
        String play = "((java.util.function.DoubleSupplier) () -> {"
                + " if (Boolean.getBoolean(\"slow\")) java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);"
                + " return StrictMath.sin(round); }).getAsDouble()";
        Files.writeString(
                Files.createDirectory(work.resolve("deploy")).resolve("Slow.java"),
                Fixtures.createLearnerSource("slow", play));
        Files.writeString(
                work.resolve("game.yaml"),
                Fixtures.GAME.replace("[ogda]", "[{x: slow, y: ogd}]").replace("rounds: 20", "rounds: 200000"));
        Path temporary = Files.createDirectory(work.resolve("tmp"));
        Path checkpoint = work.resolve("out/runs/0.checkpoint.json");
        ProcessBuilder slow = createSaddleProcess(
                work, "run", "game.yaml", "--deploy", "deploy", "--json", "--out", "out", "--resume");
        slow.environment().put("JAVA_OPTS", "-Dslow=true -Djava.io.tmpdir=" + temporary);

        TestInstallation.Running killed = start(slow, "");
        TestInstallation.awaitCondition(() -> "a checkpoint", () -> Files.exists(checkpoint));
        killed.process().destroyForcibly().waitFor();
        assertThat(temporary).isNotEmptyDirectory();

        long saved = checkpoint.toFile().lastModified();
        TestInstallation.Running interrupted = start(slow, "");
        TestInstallation.awaitCondition(
                () -> "a later checkpoint", () -> checkpoint.toFile().lastModified() > saved);
        interrupted.process().destroy();
        CommandOutput stopped = interrupted.finish();
        assertThat(stopped.parseRuns().get(0)).containsEntry("status", "interrupted");
        assertThat(stopped.err()).contains("--out out --resume");
        assertThat(temporary).as("what the killed process left is swept up too").isEmptyDirectory();

        CommandOutput resumed = run(work, "run", "game.yaml", "--deploy=deploy", "--json", "--out", "out", "--resume")
                .requireSuccess();
        assertThat(resumed.extractResults())
                .isEqualTo(run(work, "run", "game.yaml", "--deploy", "deploy", "--json")
                        .extractResults());
    }

    @Test
    void selectsFeaturesAtLaunch() throws Exception {
        CommandOutput some = run(work, "list", "learners", "--features", "ftpl").requireSuccess();
        assertThat(some.out()).contains("oftpl", "ogda").doesNotContain("mmflh", "buy-and-hold");

        CommandOutput wrong = run(work, "list", "--features", "ftlp");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err()).contains("did you mean 'ftpl'").hasLineCount(1);
    }

    @Test
    void ignoresJarsInWorkingDirectory() throws Exception {
        byte[] jar = Fixtures.buildBundle("local", Fixtures.createLearnerSource("local", "0"));
        Files.write(work.resolve("local.jar"), jar);
        Files.write(Files.createDirectory(work.resolve("deploy")).resolve("local.jar"), jar);
        assertThat(run(work, "describe", "local").code()).isEqualTo(2);
    }

    @Test
    void deploysFromDirectoryWithSeparatorsInItsName() throws Exception {
        Path directory = Files.createDirectory(work.resolve("a:b,c;d"));
        Files.write(
                directory.resolve("local.jar"),
                Fixtures.buildBundle("local", Fixtures.createLearnerSource("local", "0")));
        // A path split at the colon would name this directory.
        Files.writeString(Files.createDirectory(work.resolve("a")).resolve("broken.jar"), "not a jar");

        CommandOutput output =
                run(work, "describe", "local", "--deploy", directory.toString()).requireSuccess();
        assertThat(output.out()).contains("Plays an expression.");
        assertThat(output.err()).isEmpty();
    }

    @Test
    void rejectsOlderJava() throws Exception {
        Path java = Files.createDirectories(work.resolve("jdk-21/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"21.0.5\" 2024-10-15' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder = createSaddleProcess(work, "list");
        builder.environment().put("JAVA_HOME", work.resolve("jdk-21").toString());

        CommandOutput output = start(builder, "").finish();
        assertThat(output.code()).isEqualTo(1);
        assertThat(output.err()).contains("needs Java 25 or later", "is version 21.0.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"indexed.parquet", "matrix.xlsx"})
    void readsBinaryTablesInContainer(String name) throws Exception {
        Path file = TestInstallation.CHECKOUT
                .resolve("bundles/formats/src/test/resources")
                .resolve(name);
        CommandOutput output = run(work, "solve", file.toString(), "--json").requireSuccess();
        assertThat(TreeValues.asDouble(output.parseJson().get("value"))).isCloseTo(24.0 / 19, within(1e-5));
        assertThat(output.err()).isEmpty();
    }

    @Test
    void answersStreamLinesWithoutSockets() throws Exception {
        Files.writeString(work.resolve("live.yaml"), Fixtures.GAME.replace("metrics: [sdual-gap]", ""));
        Process shell = createSaddleProcess(work, "shell").start();
        try (BufferedReader replies = shell.inputReader()) {
            try (Writer lines = shell.outputWriter()) {
                lines.append("stream live.yaml\n").flush();
                assertThat(TreeValues.asMap(Json.read(replies.readLine()))).containsEntry("round", 1L);
                lines.append("{\"gradient\": {\"x\": [1], \"y\": [1]}}\n").flush();
                assertThat(TreeValues.asMap(Json.read(replies.readLine()))).containsEntry("round", 2L);
                assertThat(listNetworkSockets(shell)).isEmpty();
            }
            assertThat(replies.readLine()).isNull();
            assertThat(shell.waitFor()).isZero();
        } finally {
            shell.destroyForcibly();
        }
    }

    /** The process's open files that the kernel lists as TCP or UDP sockets. */
    private static List<String> listNetworkSockets(Process process) throws IOException {
        Path proc = Path.of("/proc/" + process.pid());
        assumeTrue(Files.exists(proc));
        Set<String> open = new HashSet<>();
        for (String descriptor : proc.resolve("fd").toFile().list()) {
            try {
                open.add(
                        Files.readSymbolicLink(proc.resolve("fd/" + descriptor)).toString());
            } catch (NoSuchFileException closedMeanwhile) {
                // Then it is not listening.
            }
        }
        List<String> sockets = new ArrayList<>();
        for (String protocol : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path table = proc.resolve("net/" + protocol);
            sockets.addAll(Files.exists(table) ? Files.readAllLines(table) : List.of());
        }
        sockets.removeIf(line -> !open.contains("socket:[" + line.strip().split("\\s+", -1)[9] + "]"));
        return sockets;
    }
}
