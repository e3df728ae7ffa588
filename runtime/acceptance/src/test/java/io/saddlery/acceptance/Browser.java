package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens report pages from files in one headless browser: Chromium, or the one that {@code saddlery.browser} names. */
final class Browser {
    private static final int TIMEOUT_SECONDS = 180;
    private static final Pattern RESULT = Pattern.compile("PROBE_RESULT (\\S+) PROBE_END");
    private static final String FIREFOX_PREFERENCES = """
            user_pref("devtools.console.stdout.content", true);
            user_pref("network.dns.disabled", true);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            """;

    private Browser() {}

    /** Returns a program's path, and skips the test if it is not on the PATH. */
    static String findProgram(String name) {
        Optional<Path> program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(program.isPresent(), name + " is not on the PATH");
        return program.orElseThrow().toString();
    }

    /** Runs the observer of each name on {@code directory/NAME/report.html}, and returns the observations by name. */
    static Map<String, Map<String, Object>> observePages(Path directory, List<String> names) throws IOException {
        String scripts = readScript("probe.js") + readScript("observations.js");
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String nextUrl = i + 1 < names.size() ? names.get(i + 1) + ".html" : "";
            Files.writeString(
                    directory.resolve(name + ".html"),
                    Files.readString(directory.resolve(name).resolve("report.html"))
                            + "<script>%s runProbe(OBSERVERS.%s, '%s');</script>".formatted(scripts, name, nextUrl));
        }
        List<String> command = buildCommand(Files.createDirectory(directory.resolve("profile")));
        command.add(directory.resolve(names.getFirst() + ".html").toUri().toString());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // A killed browser leaves its temporary files behind.
        builder.environment().put("TMPDIR", directory.toString());
        Process browser = builder.start();
        CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS).execute(() -> killProcessTree(browser));
        Map<String, Map<String, Object>> observations = new LinkedHashMap<>();
        try (BufferedReader log = browser.inputReader(StandardCharsets.UTF_8)) {
            log.lines()
                    .map(RESULT::matcher)
                    .filter(Matcher::find)
                    .limit(names.size())
                    .forEach(result -> observations.put(
                            names.get(observations.size()),
                            TreeValues.asMap(Json.read(URLDecoder.decode(result.group(1), StandardCharsets.UTF_8)))));
        } finally {
            killProcessTree(browser);
        }
        assertThat(observations.keySet())
                .as("pages that the browser reported on")
                .containsExactlyElementsOf(names);
        observations.forEach((name, page) -> assertThat(TreeValues.asList(page.get("errors")))
                .as("errors on page " + name)
                .isEmpty());
        return observations;
    }

    private static List<String> buildCommand(Path profile) throws IOException {
        String name = System.getProperty("saddlery.browser", "chromium");
        List<String> command = new ArrayList<>(List.of(findProgram(name), "--headless"));
        if (name.startsWith("firefox")) {
            Files.writeString(profile.resolve("user.js"), FIREFOX_PREFERENCES);
            command.addAll(List.of("--no-remote", "--profile", profile.toString()));
            return command;
        }
        command.addAll(List.of(
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        return command;
    }

    private static void killProcessTree(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }

    private static String readScript(String name) throws IOException {
        try (InputStream in = Browser.class.getResourceAsStream("/report-page/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
