package io.saddlery.report;

import io.saddlery.engine.Provenance;
import io.saddlery.engine.text.TreeValues;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Removes what a shared page must not reveal: the directories of input files, and the amounts in {@code holdings}. */
final class Redactor {
    private static final Pattern HOLDINGS_KEY = Pattern.compile("(^|[.,])\\s*holdings\\b");

    /** Longest first, because one path may be a prefix of another. */
    private final Map<String, String> shortNames =
            new TreeMap<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    private final Provenance provenance;

    Redactor(Provenance provenance) {
        this.provenance = provenance;
        List<Path> inputs = provenance.inputs().keySet().stream().map(Path::of).toList();
        inputs.forEach(input -> shortNames.put(input.toString(), shortenPath(input, inputs)));
    }

    /** Returns the shortest suffix of {@code path} that no other of {@code paths} has. */
    static String shortenPath(Path path, Collection<Path> paths) {
        Path absolute = path.toAbsolutePath().normalize();
        List<Path> others = paths.stream()
                .map(other -> other.toAbsolutePath().normalize())
                .filter(other -> !other.equals(absolute))
                .toList();
        for (int start = absolute.getNameCount() - 1; start >= 0; start--) {
            Path suffix = absolute.subpath(start, absolute.getNameCount());
            if (start == 0 || others.stream().noneMatch(other -> other.endsWith(suffix))) {
                return suffix.toString();
            }
        }
        return absolute.toString();
    }

    /** Returns the provenance as a tree, under the given name. */
    Map<String, Object> encodeProvenance(String name) {
        Map<String, String> inputs = new TreeMap<>();
        provenance.inputs().forEach((path, hash) -> inputs.put(redactText(path), hash));
        return RunResultCodec.buildOrderedMap(
                "name", name,
                "experiment", redactConfig(provenance.experiment()),
                "inputs", inputs,
                "bundles", provenance.bundles(),
                "kernels", provenance.kernels());
    }

    RunGroup redactGroup(RunGroup group) {
        return new RunGroup(
                redactText(group.label()),
                redactConfig(group.sweep()),
                group.runs(),
                group.finished(),
                group.plannedSeedCount(),
                group.learnerIndex(),
                group.showsMedian(),
                group.bestMetric());
    }

    String redactText(String text) {
        String redacted = text;
        for (Map.Entry<String, String> entry : shortNames.entrySet()) {
            redacted = redacted.replace(entry.getKey(), entry.getValue());
        }
        return redacted;
    }

    private Map<String, Object> redactConfig(Map<String, Object> config) {
        Map<String, Object> redacted = new LinkedHashMap<>();
        config.forEach((key, value) ->
                redacted.put(key, HOLDINGS_KEY.matcher(key).find() ? toFractions(value) : redactValue(value)));
        return redacted;
    }

    private Object redactValue(Object value) {
        if (value instanceof String text) {
            // A swept path is kept as it was written, so it may differ from the input's normalised path.
            File file = new File(redactText(text));
            return file.isAbsolute() ? file.getName() : redactText(text);
        }
        if (value instanceof Map) {
            return redactConfig(TreeValues.asMap(value));
        }
        return value instanceof List ? TreeValues.asList(value, this::redactValue) : value;
    }

    /** Divides amounts by their sum, which gives the same backtest. A sweep has a list of such lists. */
    private static Object toFractions(Object holdings) {
        if (!(holdings instanceof List<?> || holdings instanceof double[])) {
            return "hidden";
        }
        List<Object> items = TreeValues.asList(holdings);
        if (!items.stream().allMatch(Number.class::isInstance)) {
            return items.stream().map(Redactor::toFractions).toList();
        }
        double total = items.stream().mapToDouble(TreeValues::asDouble).sum();
        return items.stream()
                .map(amount -> total > 0 ? TreeValues.asDouble(amount) / total : 0.0)
                .toList();
    }
}
