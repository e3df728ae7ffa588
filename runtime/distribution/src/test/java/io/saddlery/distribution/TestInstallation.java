package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The built archive, unpacked once: outside the checkout, under a path with spaces, and read-only. */
final class TestInstallation {
    static final Path CHECKOUT = Path.of(System.getProperty("saddlery.checkout"));
    static final Path TARGET = CHECKOUT.resolve("runtime/distribution/target");
    static final String NAME = System.getProperty("saddlery.distribution");
    static final Path ROOT = unpack();
    static final Path HOME = ROOT.resolve(NAME);
    static final Path SADDLE = HOME.resolve("bin/saddle");

    /** Whether tests of generated files rewrite them instead. */
    static final boolean RECORDING = Boolean.getBoolean("saddlery.record");

    private TestInstallation() {}

    private static Path unpack() {
        try {
            Path root = Files.createTempDirectory("saddlery tests ");
            Files.createDirectory(root.resolve("tmp"));
            runSystemCommand("tar", "xzf", TARGET.resolve(NAME + ".tar.gz").toString(), "-C", root.toString());
            runSystemCommand("chmod", "-R", "a-w", root.resolve(NAME).toString());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                runSystemCommand("chmod", "-R", "u+w", root.toString());
                runSystemCommand("rm", "-rf", root.toString());
            }));
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String runSystemCommand(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as("%s: %s", List.of(command), output).isZero();
            return output;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A process on the Java that runs the tests, with a cache of its own. */
    static ProcessBuilder createProcess(Path directory, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", ROOT.resolve("cache").toString());
        builder.environment().remove("JAVA_OPTS");
        return builder;
    }

    static ProcessBuilder createSaddleProcess(Path directory, String... arguments) {
        return createProcess(
                directory,
                Stream.concat(Stream.of(SADDLE.toString()), Stream.of(arguments))
                        .toList());
    }

    static CommandOutput run(Path directory, String... arguments) throws Exception {
        return start(createSaddleProcess(directory, arguments), "").finish();
    }

    /** Pipes a script to {@code saddle shell OPTIONS}. */
    static CommandOutput runShell(Path directory, String script, String... options) throws Exception {
        String[] arguments =
                Stream.concat(Stream.of("shell"), Stream.of(options)).toArray(String[]::new);
        return start(createSaddleProcess(directory, arguments), script).finish();
    }

    static Running start(ProcessBuilder builder, String input) throws IOException {
        Path files = Files.createTempDirectory(ROOT.resolve("tmp"), "process");
        Process process = builder.redirectInput(Redirect.from(
                        Files.writeString(files.resolve("in"), input).toFile()))
                .redirectOutput(files.resolve("out").toFile())
                .redirectError(files.resolve("err").toFile())
                .start();
        return new Running(process, files);
    }

    /** A process whose output goes to files. */
    record Running(Process process, Path files) {
        CommandOutput finish() throws Exception {
            try {
                assertThat(process.waitFor(10, TimeUnit.MINUTES))
                        .as("the process ends by itself")
                        .isTrue();
            } finally {
                process.destroyForcibly();
            }
            return new CommandOutput(
                    process.exitValue(),
                    Files.readString(files.resolve("out")),
                    Files.readString(files.resolve("err")));
        }
    }

    static List<Path> listFiles(Path directory) throws IOException {
        try (Stream<Path> all = Files.walk(directory)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Waits for what another thread or process will do. */
    static void awaitCondition(Supplier<String> description, BooleanSupplier condition) throws InterruptedException {
        for (int attempt = 0; !condition.getAsBoolean(); attempt++) {
            assertThat(attempt).as(description).isLessThan(2000);
            Thread.sleep(20);
        }
    }
}
