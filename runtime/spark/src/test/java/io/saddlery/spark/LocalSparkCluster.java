package io.saddlery.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A Spark master and two one-core workers, each a process of its own on 127.0.0.1. */
final class LocalSparkCluster implements AutoCloseable {
    private static final Path SPARK_HOME = Path.of("target", "spark-home").toAbsolutePath();
    private static final Duration TIMEOUT = Duration.ofMinutes(4);
    private static final String HOST = "127.0.0.1";

    final List<Process> workers = new ArrayList<>();
    private final Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();
    private final Path directory;
    private final String address;

    LocalSparkCluster(Path directory) throws IOException {
        this.directory = directory;
        int port = findFreePort();
        address = "spark://" + HOST + ":" + port;
        Files.writeString(SPARK_HOME.resolve("RELEASE"), "");
        startSpark(
                "master",
                List.of(
                        "org.apache.spark.deploy.master.Master",
                        "--host",
                        HOST,
                        "--port",
                        "" + port,
                        "--webui-port",
                        "" + findFreePort()));
    }

    void awaitWorkers() throws IOException {
        waitUntil("the master", () -> readLog("master").contains("New state: ALIVE"));
        for (String name : List.of("worker-0", "worker-1")) {
            workers.add(startSpark(
                    name,
                    List.of(
                            "org.apache.spark.deploy.worker.Worker",
                            "--host",
                            HOST,
                            "--webui-port",
                            "" + findFreePort(),
                            "--cores",
                            "1",
                            "--memory",
                            "1g",
                            "--work-dir",
                            directory.resolve(name).toString(),
                            address)));
            waitUntil(name, () -> readLog(name).contains("Successfully registered with master"));
        }
    }

    private static int findFreePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Starts a driver as {@code spark-submit} does. */
    Process submit(String name, List<String> settings, List<String> command) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("org.apache.spark.deploy.SparkSubmit", "--master", address));
        Stream.concat(
                        Stream.of(
                                "spark.ui.enabled=false",
                                "spark.driver.host=" + HOST,
                                "spark.scheduler.minRegisteredResourcesRatio=1"),
                        settings.stream())
                .forEach(setting -> arguments.addAll(List.of("--conf", setting)));
        arguments.add(Path.of("target", "saddlery-spark.jar").toAbsolutePath().toString());
        arguments.addAll(command);
        return startSpark(name, arguments);
    }

    private Process startSpark(String name, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(
                List.of("-Dspark.master.rest.enabled=false", "-cp", SPARK_HOME.resolve("jars") + File.separator + "*"));
        command.addAll(arguments);
        return start(name, command);
    }

    Process start(String name, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(directory.resolve(name + ".out").toFile())
                .redirectError(directory.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        SPARK_HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        HOST,
                        "SPARK_LOCAL_HOSTNAME",
                        HOST,
                        "SPARK_LOCAL_DIRS",
                        Files.createDirectories(directory.resolve("local")).toString(),
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "XDG_CACHE_HOME",
                        directory.resolve("cache").toString()));
        Process process = builder.start();
        started.add(process.toHandle());
        return process;
    }

    /** Returns a process's standard error. */
    String readLog(String name) {
        try {
            return Files.readString(directory.resolve(name + ".log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int waitForExit(Process process) {
        waitUntil("the end of " + process, () -> !process.isAlive());
        return process.exitValue();
    }

    /** Waits for a condition, and records the executors that the workers start so that they can be ended. */
    void waitUntil(String description, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("waiting for " + description)
                    .isNegative();
            workers.forEach(worker -> worker.descendants().forEach(started::add));
            LockSupport.parkNanos(50_000_000);
        }
    }

    /** Kills a worker and its executors, to simulate the loss of a machine. */
    void kill(Process worker) {
        List<ProcessHandle> executors = worker.descendants().toList();
        started.addAll(executors);
        worker.destroyForcibly();
        executors.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        List.copyOf(started).forEach(process -> process.descendants().forEach(started::add));
        started.forEach(ProcessHandle::destroyForcibly);
        waitUntil("every process to end", () -> started.stream().noneMatch(LocalSparkCluster::isRunning));
    }

    /** An orphan that nobody has reaped still counts as alive, but has no command left. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
