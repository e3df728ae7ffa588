package io.saddlery.distribution;

import static io.saddlery.distribution.Fixtures.buildBundle;
import static io.saddlery.distribution.Fixtures.createLearnerSource;
import static io.saddlery.distribution.Fixtures.withHeader;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.text.TreeValues;
import io.saddlery.launcher.Container;
import io.saddlery.launcher.Installation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** Deploys, updates and removes plug-ins in one running Felix. */
class HotDeployTest {
    @TempDir
    static Path work;

    private static Path deploy;
    private static Container container;
    private static ToolProvider saddle;

    @BeforeAll
    static void start() throws Exception {
        deploy = Files.createDirectory(work.resolve("deploy"));
        Files.writeString(work.resolve("game.yaml"), Fixtures.GAME);
        container = Container.start(
                new Installation(TestInstallation.HOME),
                List.of("container", "core", "commands", "console"),
                List.of(deploy));
        saddle = container.getService(ToolProvider.class, "(name=saddle)");
    }

    @AfterEach
    void undeployEverything() throws IOException {
        for (Path file : TestInstallation.listFiles(deploy)) {
            Files.delete(file);
        }
        assertThat(listProblems()).isEmpty();
        assertThat(container.getContext().getBundles())
                .allMatch(bundle -> !bundle.getLocation().contains(work.toString()));
    }

    @AfterAll
    static void stop() throws Exception {
        container.close();
    }

    @Test
    void startsAddedJarAndUninstallsRemovedOne() throws Exception {
        deployFile("half.jar", buildBundle("half", createLearnerSource("half", "0.5")));
        TestInstallation.awaitCondition(
                () -> "it starts with no command given",
                () -> findBundle("half")
                        .filter(bundle -> bundle.getState() == Bundle.ACTIVE)
                        .isPresent());
        assertThat(getLastPlay("half")).isEqualTo(0.5);

        Files.delete(deploy.resolve("half.jar"));
        TestInstallation.awaitCondition(
                () -> "it leaves with no command given",
                () -> findBundle("half").isEmpty());
        CommandOutput gone = run("learners=half");
        assertThat(gone.code()).isEqualTo(2);
        assertThat(gone.err()).contains("unknown learner 'half'");
    }

    @Test
    void stopsOnlyRunsThatUseAnUpdatedBundle() throws Exception {
        // Both learners signal that they have started, and sleep until the test releases them.
        Function<String, String> slowLearner = name -> createLearnerSource(
                name,
                "((java.util.function.DoubleSupplier) () -> {"
                        + " if (round == 5) System.setProperty(\"" + name + "\", \"\");"
                        + " if (round >= 5 && System.getProperty(\"go\") == null) java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);"
                        + " return 0.5; }).getAsDouble()");
        deployFile("moving.jar", buildBundle("moving", slowLearner.apply("moving")));
        deployFile("staying.jar", buildBundle("staying", slowLearner.apply("staying")));
        byte[] second =
                withHeader(buildBundle("moving", createLearnerSource("moving", "0.75")), "Bundle-Version", "2.0.0");
        CompletableFuture<CommandOutput> both =
                CompletableFuture.supplyAsync(() -> run("learners=[moving, staying]", "rounds=100000"));
        TestInstallation.awaitCondition(
                () -> "both play", () -> System.getProperty("moving") != null && System.getProperty("staying") != null);

        deployFile("moving.jar", second);
        Map<String, Object> next =
                run("learners=moving").requireSuccess().parseRuns().get(0);
        System.setProperty("go", "");

        assertThat(getLastPlay(next)).isEqualTo(0.75);
        assertThat(TreeValues.asMap(next.get("bundles"))).containsEntry("moving", "2.0.0");
        CommandOutput outcome = both.get();
        Map<String, Object> stopped = outcome.parseRuns().get(0);
        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.err()).contains("moving stopped after round", "moving 1.0.0", "updated or removed");
        assertThat(stopped).containsEntry("status", "stopped");
        assertThat(TreeValues.asMap(stopped.get("bundles"))).containsEntry("moving", "1.0.0");
        // Each round of (1/2, 1/2) against (1/4, 1/4) adds f(1/2, 1/4) − f(1/4, 1/2) = 1/16.
        assertThat(TreeValues.asDouble(TreeValues.asMap(stopped.get("metrics")).get("sdual-gap")))
                .isCloseTo(TreeValues.asLong(stopped.get("rounds")) / 16.0, within(1e-9));
        assertThat(outcome.parseRuns().get(1)).containsEntry("status", "done").containsEntry("rounds", 100000L);
        assertThat(Path.of(TreeValues.asString(outcome.parseJson().get("results")), "series.csv"))
                .content()
                .contains("moving");
    }

    @Test
    void releasesClassLoadersAfterUpdates() throws Exception {
        byte[] jar = buildBundle("busy", createLearnerSource("busy", "0.5"));
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int version = 0; version <= 200; version++) {
            deployFile("busy.jar", withHeader(jar, "Bundle-Version", "1.0." + version));
            assertThat(TreeValues.asMap(run("learners=busy")
                            .requireSuccess()
                            .parseRuns()
                            .get(0)
                            .get("bundles")))
                    .containsEntry("busy", "1.0." + version);
            loaders.add(new WeakReference<>(
                    findBundle("busy").orElseThrow().adapt(BundleWiring.class).getClassLoader()));
        }
        LongSupplier alive =
                () -> loaders.stream().filter(loader -> loader.get() != null).count();
        for (int attempt = 0; attempt < 20 && alive.getAsLong() > 1; attempt++) {
            System.gc();
            Thread.sleep(100);
        }
        assertThat(alive.getAsLong()).isEqualTo(1);
        assertThat(loaders.get(200).get()).isNotNull();
    }

    @Test
    void reportsEachBrokenFileInOneLine() throws Exception {
        byte[] good = buildBundle("good", createLearnerSource("good", "0.5"));
        deployFile("good.jar", good);
        assertThat(getLastPlay("good")).isEqualTo(0.5);
        deployFile("half.jar", Arrays.copyOf(good, good.length / 2));
        deployFile("text.jar", "hello".getBytes(StandardCharsets.UTF_8));
        deployFile("notes.txt", "hello".getBytes(StandardCharsets.UTF_8));
        deployFile("plain.jar", withHeader(good, "Bundle-SymbolicName", ""));
        deployFile("empty.jar", buildBundle("empty", "package empty; public class Nothing {}"));
        deployFile(
                "needy.jar",
                withHeader(withHeader(good, "Bundle-SymbolicName", "needy"), "Import-Package", "org.absent"));
        deployFile(
                "future.jar",
                withHeader(
                        withHeader(good, "Bundle-SymbolicName", "future"),
                        "Import-Package",
                        "io.saddlery.api;version=\"[9,10)\""));
        deployFile(
                "later.jar",
                withHeader(
                        withHeader(good, "Bundle-SymbolicName", "later"),
                        "Require-Capability",
                        "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\""));
        deployFile("copy.jar", good);
        deployFile("twin.jar", buildBundle("twin", createLearnerSource("good", "0.75")));
        deployFile(
                "throws.jar",
                buildBundle(
                        "throwing",
                        createLearnerSource("throwing", "0")
                                .replace(
                                        "public SeatLearner create",
                                        "public Plays() { throw new IllegalStateException(\"no luck\"); } public SeatLearner create")));
        deployFile("oracle.jar", buildBundle("ruleless", """
                package ruleless;
                import io.saddlery.api.*;
                @org.osgi.service.component.annotations.Component
                public class Ruleless implements Oracle {
                    public Descriptor<Descriptor.None> descriptor() { return Descriptor.of("ruleless", "Fails."); }
                    public java.util.List<Rule<?>> rules() { throw new IllegalStateException("no rules"); }
                }
                """));
        deployFile("coming.jar.part", good);

        Map<String, String> expected = Map.ofEntries(
                Map.entry("half.jar", "is not a complete jar"),
                Map.entry("text.jar", "is not a complete jar"),
                Map.entry("notes.txt", "not a .jar, .kar or .java"),
                Map.entry("plain.jar", "build it as a bundle"),
                Map.entry("empty.jar", "provides no service"),
                Map.entry("needy.jar", "org.absent, which is missing"),
                Map.entry("future.jar", "built for version 9.0.0 of the API"),
                Map.entry("later.jar", "built for Java 99"),
                Map.entry("copy.jar", "good.jar already provides"),
                Map.entry("twin 1.0.0", "rename or remove one"),
                Map.entry("throws.jar", "no luck"),
                Map.entry("ruleless 1.0.0", "no rules"));
        List<String> problems = listProblems();
        assertThat(problems).hasSameSizeAs(expected.keySet());
        expected.forEach((file, message) -> assertThat(problems)
                .filteredOn(line -> line.contains(file))
                .singleElement()
                .asString()
                .contains(message, "; "));
        assertThat(runCommand("list").requireSuccess().out()).contains(problems).doesNotContain("\tat ");
        assertThat(getLastPlay("good")).isEqualTo(0.5);

        Files.write(deploy.resolve("good.jar"), Arrays.copyOf(good, 100));
        assertThat(getLastPlay("good")).as("while its jar is being overwritten").isEqualTo(0.5);
    }

    @Test
    void isolatesFaultyLearners() throws Exception {
        deployFile("a.jar", buildBundle("a", createLearnerSource("throwing", "0.1 * (1 / (7 - round))")));
        deployFile("b.jar", buildBundle("b", createLearnerSource("nan", "round == 7 ? Double.NaN : 0")));
        deployFile("c.jar", buildBundle("c", createLearnerSource("straying", "round == 7 ? 2 : 0")));

        CommandOutput outcome = run("learners=[throwing, nan, straying, ogda]");

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.err().lines()).hasSize(3);
        for (Map<String, Object> run : outcome.parseRuns().subList(0, 3)) {
            assertThat(run).containsEntry("status", "failed").containsEntry("metrics", Map.of());
            assertThat(outcome.err()).contains(run.get("learner") + " failed in round 7");
        }
        assertThat(outcome.parseRuns().get(3)).containsEntry("status", "done");
    }

    @Test
    void supportsTwoVersionsOfALibrary() throws Exception {
        for (int version = 1; version <= 2; version++) {
            Path library = deployFile(
                    "library-" + version + ".jar",
                    buildBundle(
                            "library",
                            Map.of("Bundle-Version", version + ".0.0", "-exportcontents", "library;version=" + version),
                            List.of(),
                            "package library; public class Library { public static double value() { return 0." + version
                                    + "; } }"));
            String user = "user" + version;
            deployFile(
                    user + ".jar",
                    buildBundle(
                            user, Map.of(), List.of(library), createLearnerSource(user, "library.Library.value()")));
        }
        assertThat(run("learners=[user1, user2]").requireSuccess().parseRuns())
                .map(run -> getLastPlay(run))
                .containsExactly(0.1, 0.2);
    }

    @Test
    void sharesThirdPartyCapabilityBetweenBundles() throws Exception {
        byte[] contract = buildBundle("centred", Map.of("-exportcontents", "centred;version=1"), List.of(), """
                package centred;
                import io.saddlery.api.Key;
                public record Centred(double centre) {
                    public static final Key<Centred> KEY = Key.of(Centred.class, "a centred payoff");
                }
                """, """
                package centred.oracle;
                import centred.Centred;
                import io.saddlery.api.*;
                import io.saddlery.api.theory.StronglyConvex;
                @org.osgi.service.component.annotations.Component
                public class Centres implements Oracle {
                    public Descriptor<Descriptor.None> descriptor() { return Descriptor.of("centres", "Finds centres."); }
                    public java.util.List<Rule<?>> rules() {
                        return java.util.List.of(new Rule<>(Centred.KEY, Rule.GENERIC,
                                game -> game.find(StronglyConvex.KEY).map(known -> new Centred(0.125))));
                    }
                }
                """);
        String source = createLearnerSource("centring", "context.game().require(centred.Centred.KEY).centre()");
        deployFile(
                "centring.jar",
                buildBundle("centring", Map.of(), List.of(Files.write(work.resolve("centred.jar"), contract)), source));
        assertThat(listProblems()).singleElement().asString().contains("centred, which is missing");

        deployFile("centred.jar", contract);
        Files.writeString(deploy.resolve("Lone.java"), source.replace("\"centring\"", "\"lone\""));
        assertThat(getLastPlay("centring")).isEqualTo(0.125);
        assertThat(getLastPlay("lone")).isEqualTo(0.125);
        assertThat(run("learners=centring", "game.phases[0].P=[[0]]").err()).contains("a centred payoff");

        deployFile("centred.jar", withHeader(contract, "Bundle-Version", "1.0.1"));
        assertThat(getLastPlay("centring")).as("rewired to the new contract").isEqualTo(0.125);
    }

    @Test
    void recompilesSourceAndKeepsLastValidVersion() throws Exception {
        Path source = deploy.resolve("Lone.java");
        Files.writeString(source, createLearnerSource("lone", "0.25").replace("package third.party;", ""));
        Map<String, Object> first =
                run("learners=lone").requireSuccess().parseRuns().get(0);
        Files.writeString(source, createLearnerSource("lone", "0.75"));
        Map<String, Object> second =
                run("learners=lone").requireSuccess().parseRuns().get(0);
        assertThat(List.of(getLastPlay(first), getLastPlay(second))).containsExactly(0.25, 0.75);
        assertThat(second.get("bundles")).isNotEqualTo(first.get("bundles"));

        Files.writeString(source, createLearnerSource("lone", "misspelt"));
        assertThat(listProblems())
                .singleElement()
                .asString()
                .contains("Lone.java:14: cannot find symbol", "misspelt", "still active");
        assertThat(getLastPlay("lone")).isEqualTo(0.75);
    }

    @Test
    void keepsManuallyStoppedBundleStopped() throws Exception {
        deployFile("idle.jar", buildBundle("idle", createLearnerSource("idle", "0.5")));
        assertThat(getLastPlay("idle")).isEqualTo(0.5);
        findBundle("idle").orElseThrow().stop();
        deployFile("other.jar", buildBundle("other", createLearnerSource("other", "0.25")));
        assertThat(getLastPlay("other")).isEqualTo(0.25);
        assertThat(run("learners=idle").code()).isEqualTo(2);
    }

    private static Path deployFile(String name, byte[] content) throws IOException {
        return Files.move(
                Files.write(work.resolve("part"), content), deploy.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    private static Optional<Bundle> findBundle(String name) {
        return Stream.of(container.getContext().getBundles())
                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                .findFirst();
    }

    private static List<String> listProblems() {
        return TreeValues.asList(
                runCommand("list", "--json").requireSuccess().parseJson().get("problems"), TreeValues::asString);
    }

    private static double getLastPlay(String learner) {
        return getLastPlay(
                run("learners=" + learner).requireSuccess().parseRuns().get(0));
    }

    private static double getLastPlay(Map<String, Object> run) {
        return TreeValues.asDoubleArray(TreeValues.asMap(run.get("last")).get("x"))[0];
    }

    private static CommandOutput run(String... settings) {
        String out = work.resolve("results-" + System.nanoTime()).toString();
        return runCommand(Stream.concat(
                        Stream.of(
                                "run", work.resolve("game.yaml").toString(), "--json", "--threads", "2", "--out", out),
                        Stream.of(settings).map(setting -> "--set=" + setting))
                .toArray(String[]::new));
    }

    private static CommandOutput runCommand(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = saddle.run(new PrintWriter(out), new PrintWriter(err), arguments);
        return new CommandOutput(code, out.toString(), err.toString());
    }
}
