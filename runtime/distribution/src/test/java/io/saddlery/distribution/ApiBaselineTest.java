package io.saddlery.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Jar;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import aQute.bnd.service.diff.Tree;
import aQute.bnd.service.diff.Type;
import aQute.bnd.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * bnd's comparison of the API with its baseline. The baseline is bnd's own tree of the API, kept as text, so it needs
 * no published jar and its changes can be reviewed.
 */
class ApiBaselineTest {
    private static final Path BASELINE = TestInstallation.CHECKOUT.resolve("bundles/api/baseline.txt");
    private static final DiffPluginImpl BND = new DiffPluginImpl();

    @Test
    void packageVersionsMatchChanges() throws Exception {
        if (TestInstallation.RECORDING) {
            Files.writeString(BASELINE, formatTree(readApi().serialize(), ""));
        }
        assertThat(findViolations(Files.readString(BASELINE)))
                .as("raise each @Version; at a release, record a new baseline with -Dsaddlery.record=true")
                .isEmpty();
    }

    @Test
    void detectsChangeWithoutVersionIncrease() throws Exception {
        String current = formatTree(readApi().serialize(), "");
        String removed = current.replace(" isPure()\n", " wasPure()\n");
        String added = current.replaceFirst("(?m)^ {3}METHOD \\S+ \\S+ isPure\\(\\)\n( {4}.*\n)*", "");
        assertThat(findViolations(current)).isEmpty();
        assertThat(findViolations(removed)).singleElement().asString().contains("io.saddlery.api needs", "MAJOR");
        assertThat(findViolations(added)).singleElement().asString().contains("io.saddlery.api needs", "MINOR");
        assertThat(findViolations(added.replaceAll("(?m)^(  VERSION \\S+ \\S+) .*", "$1 0.0.1")))
                .isEmpty();
    }

    private static Tree readApi() throws Exception {
        try (Jar jar = new Jar(Fixtures.findApiJar().toFile())) {
            return BND.tree(jar).get("<api>");
        }
    }

    private static List<String> findViolations(String baseline) throws Exception {
        List<String> violations = new ArrayList<>();
        Tree before = BND.deserialize(parse(new ArrayDeque<>(baseline.lines().toList()), ""));
        for (Diff change : readApi().diff(before).getChildren()) {
            if (change.getDelta() == Delta.REMOVED) {
                violations.add(change.getName() + " was removed");
            } else if (change.getDelta() == Delta.MAJOR || change.getDelta() == Delta.MINOR) {
                Version old = readVersion(change.getOlder());
                Version minimum = change.getDelta() == Delta.MAJOR ? old.bumpMajor() : old.bumpMinor();
                if (readVersion(change.getNewer()).compareTo(minimum) < 0) {
                    violations.add(change.getName() + " needs version " + minimum + " for a " + change.getDelta()
                            + " change to "
                            + change.getChildren().stream()
                                    .filter(type -> type.getDelta() != Delta.UNCHANGED)
                                    .map(Diff::getName)
                                    .toList());
                }
            }
        }
        return violations;
    }

    private static Version readVersion(Tree inPackage) {
        return Stream.of(inPackage.getChildren())
                .filter(child -> child.getType() == Type.VERSION)
                .map(child -> new Version(child.getName()))
                .findFirst()
                .orElseThrow();
    }

    /** One line for each element: its type, what adding it means, what removing it means, and its name. */
    private static String formatTree(Tree.Data element, String indent) {
        return (indent + element.type + " " + element.add + " " + element.rem + " " + element.name).stripTrailing()
                + "\n"
                + Stream.ofNullable(element.children)
                        .flatMap(Stream::of)
                        .map(child -> formatTree(child, indent + " "))
                        .collect(Collectors.joining());
    }

    private static Tree.Data parse(Deque<String> lines, String indent) {
        String[] fields = lines.remove().strip().split(" ", 4);
        Tree.Data element = new Tree.Data();
        element.type = Type.valueOf(fields[0]);
        element.add = Delta.valueOf(fields[1]);
        element.rem = Delta.valueOf(fields[2]);
        element.name = fields.length > 3 ? fields[3] : "";
        List<Tree.Data> children = new ArrayList<>();
        while (!lines.isEmpty() && lines.peek().startsWith(indent + " ")) {
            children.add(parse(lines, indent + " "));
        }
        element.children = children.toArray(Tree.Data[]::new);
        return element;
    }
}
