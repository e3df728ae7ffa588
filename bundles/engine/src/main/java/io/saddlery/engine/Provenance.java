package io.saddlery.engine;

import io.saddlery.engine.experiment.Inputs;
import io.saddlery.engine.experiment.Settings;
import io.saddlery.engine.text.Json;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.numerics.Simd;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What is needed to reproduce a set of results.
 *
 * @param experiment the experiment, with default values and absolute paths
 * @param inputs the SHA-256 of each file that it reads
 * @param bundles the version of each bundle that it uses
 * @param kernels the kernel path, on which rounding depends
 * @param learnerGrids whether some swept key multiplies the runs of only some learners, which changes their numbering
 */
public record Provenance(
        String name,
        Map<String, Object> experiment,
        Map<String, String> inputs,
        Map<String, String> bundles,
        String kernels,
        boolean learnerGrids) {

    public static Provenance of(
            String name, Map<String, Object> experiment, Collection<Path> files, Map<String, String> bundles) {
        Map<String, String> inputs = new TreeMap<>();
        files.forEach(file -> inputs.computeIfAbsent(file.toString(), _ -> Inputs.computeSha256(file)));
        return new Provenance(name, experiment, inputs, bundles, Simd.getKernelPath(), false);
    }

    /** Replaces each input's path by that of its source. */
    public Provenance withSources(UnaryOperator<Path> sourceResolver) {
        Map<String, String> sources = new TreeMap<>();
        Map<String, String> hashes = new TreeMap<>();
        inputs.forEach((file, hash) -> {
            String source = sourceResolver.apply(Path.of(file)).toString();
            sources.put(file, source);
            hashes.put(source, hash);
        });
        return hashes.equals(inputs)
                ? this
                : new Provenance(
                        name,
                        TreeValues.asMap(ConfigTrees.replaceStrings(experiment, sources)),
                        hashes,
                        bundles,
                        kernels,
                        learnerGrids);
    }

    Provenance withLearnerGrids(boolean present) {
        return new Provenance(name, experiment, inputs, bundles, kernels, present);
    }

    public static Provenance fromData(Map<String, Object> data) {
        return new Provenance(
                TreeValues.asString(data.get("name")),
                TreeValues.asMap(data.get("experiment")),
                TreeValues.asMap(data.get("inputs"), TreeValues::asString),
                TreeValues.asMap(data.get("bundles"), TreeValues::asString),
                TreeValues.asString(data.get("kernels")),
                TreeValues.asBoolean(data.getOrDefault("learner-grids", false)));
    }

    public Map<String, Object> toData() {
        Map<String, Object> data = new TreeMap<>(Map.of(
                "name", name, "experiment", experiment, "inputs", inputs, "bundles", bundles, "kernels", kernels));
        if (learnerGrids) {
            data.put("learner-grids", true);
        }
        return data;
    }

    /** Returns the experiment with each file's hash instead of its path, so that moving a file does not change it. */
    public Map<String, Object> toHashedConfig() {
        return TreeValues.asMap(Json.read(Json.write(ConfigTrees.replaceStrings(experiment, inputs))));
    }

    /** Describes the first difference from an earlier attempt, as in "the input prices.csv has changed". */
    public Optional<String> findChangeSince(Provenance earlier) {
        for (Map.Entry<String, String> input : inputs.entrySet()) {
            if (!earlier.inputs.getOrDefault(input.getKey(), input.getValue()).equals(input.getValue())) {
                return Optional.of("the input " + input.getKey() + " has changed");
            }
        }
        Map<String, Object> current = toHashedConfig();
        Map<String, Object> previous = earlier.toHashedConfig();
        return Stream.concat(current.keySet().stream(), previous.keySet().stream())
                .filter(key -> !Settings.SUMMARY_KEYS.contains(key))
                .filter(key -> !Objects.equals(current.get(key), previous.get(key)))
                .findFirst()
                .map(key -> "the experiment's '" + key + "' has changed");
    }
}
