package io.saddlery.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.Utf8Entry;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Enforces the layers of docs/architecture.md on the compiled classes. */
class LayeringTest {
    /** Each package may use only those before it. The empty name is {@code io.saddlery.engine}. */
    private static final List<String> LAYERS = List.of(
            "failure",
            "text",
            "catalog",
            "experiment",
            "run",
            "internal/concurrent",
            "internal/scope",
            "internal/game",
            "internal/feedback",
            "internal/learner",
            "internal/metric",
            "internal/loop",
            "",
            "stream");

    private static final Pattern TOP_LEVEL_CLASS = Pattern.compile("io/saddlery/engine/((?:[a-z]+/)*[A-Z]\\w*)");
    private static final Map<String, Set<String>> DEPENDENCIES = new TreeMap<>();

    @BeforeAll
    static void readDependencies() throws IOException, URISyntaxException {
        Path classes = Path.of(
                Plan.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(path -> path.toString().matches(".*(?<!-info)\\.class"))
                    .toList()) {
                var model = ClassFile.of().parse(file);
                String name = findClassNames(model.thisClass().asInternalName())
                        .findFirst()
                        .orElseThrow();
                StreamSupport.stream(model.constantPool().spliterator(), false)
                        .flatMap(entry ->
                                entry instanceof Utf8Entry text ? findClassNames(text.stringValue()) : Stream.empty())
                        .filter(other -> !other.equals(name))
                        .forEach(DEPENDENCIES.computeIfAbsent(name, _ -> new TreeSet<>())::add);
            }
        }
        assertThat(DEPENDENCIES.get("Plan")).contains("internal/loop/RunTask");
    }

    private static Stream<String> findClassNames(String text) {
        return TOP_LEVEL_CLASS.matcher(text).results().map(match -> match.group(1));
    }

    private static int findLayer(String className) {
        return LAYERS.indexOf(className.substring(0, Math.max(0, className.lastIndexOf('/'))));
    }

    @Test
    void usesOnlyLowerLayers() {
        DEPENDENCIES.forEach((name, used) -> {
            assertThat(findLayer(name)).as("the layer of " + name).isNotNegative();
            assertThat(used).as("classes used by " + name).allMatch(other -> findLayer(other) <= findLayer(name));
        });
    }

    @Test
    void hasNoCycleBetweenClasses() {
        Set<String> remaining = new TreeSet<>(DEPENDENCIES.keySet());
        for (int pass = 0; pass < DEPENDENCIES.size(); pass++) {
            remaining.removeAll(remaining.stream()
                    .filter(name -> Collections.disjoint(DEPENDENCIES.getOrDefault(name, Set.of()), remaining))
                    .toList());
        }
        assertThat(remaining).as("classes on a cycle, or that depend on one").isEmpty();
    }

    @Test
    void keepsOnlyResultsAndHandlesInTheRunPackage() {
        assertThat(DEPENDENCIES.keySet().stream().filter(name -> name.startsWith("run/")))
                .containsExactly(
                        "run/Both",
                        "run/Checkpoints",
                        "run/Control",
                        "run/Curve",
                        "run/Direction",
                        "run/Distributor",
                        "run/RunResult",
                        "run/RunSpec",
                        "run/Timeline");
    }
}
