package io.saddlery.engine.experiment;

import io.saddlery.api.BadInput;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import io.saddlery.engine.text.Yaml;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An experiment with its overrides applied and its sweep expanded.
 *
 * @param axes the values of each swept key
 * @param points the combinations at which some learner has runs, the last axis changing fastest
 */
public record Sweep(Map<String, List<Object>> axes, List<SweepPoint> points) {
    public static final int MAX_RUNS = 100_000;

    /** Expands a sweep in which a key multiplies the runs of only the learners that it selects. */
    public static Sweep of(Experiment experiment, Plugins plugins) {
        return of(experiment, plugins, false);
    }

    /** Expands a sweep. If {@code crossed}, every key multiplies the runs of every learner. */
    public static Sweep of(Experiment experiment, Plugins plugins, boolean crossed) {
        OverrideSetter setter = new OverrideSetter(plugins);
        Map<String, Object> data = TreeValues.asMap(experiment.data());
        Set<String> overriddenPaths = new HashSet<>();
        for (String setting : experiment.overrides()) {
            String[] pathAndValue = setting.split("=", 2);
            if (pathAndValue.length < 2) {
                throw new BadInput("--set " + NameSuggester.quote(setting) + " has no value; write PATH=VALUE");
            }
            Map<String, Object> before = data;
            data = TreeValues.callAtKey(
                    "--set " + pathAndValue[0],
                    () -> setter.setValue(before, pathAndValue[0], Yaml.parseValue(pathAndValue[1])));
            overriddenPaths.add(pathAndValue[0].strip());
        }
        Object given = data.remove("sweep");
        Map<String, List<Object>> axes = TreeValues.isNull(given)
                ? new LinkedHashMap<>()
                : TreeValues.callAtKey("sweep", () -> TreeValues.asMap(given, TreeValues::asList));
        axes.keySet().removeAll(overriddenPaths);
        checkAxes(axes);
        List<SweepPoint> points = List.of(new SweepPoint(data));
        for (Map.Entry<String, List<Object>> axis : axes.entrySet()) {
            List<SweepPoint> before = points;
            points = TreeValues.callAtKey(
                    "sweep." + axis.getKey(),
                    () -> before.stream()
                            .flatMap(point -> point.extend(setter, axis.getKey(), axis.getValue(), crossed))
                            .limit(MAX_RUNS + 1)
                            .toList());
            checkRunCount(points.size());
        }
        return new Sweep(axes, points);
    }

    private static void checkAxes(Map<String, List<Object>> axes) {
        double minRunCount = 1;
        for (Map.Entry<String, List<Object>> axis : axes.entrySet()) {
            String key = axis.getKey();
            if (axis.getValue().isEmpty()) {
                throw BadInput.at("sweep." + key, "the list is empty; give at least one value");
            }
            if (SweepKeys.splitPaths(key).stream().anyMatch(Settings.SUMMARY_KEYS::contains)) {
                throw BadInput.at(
                        "sweep." + key, "applies to all the runs together; give it one value, not " + axis.getValue());
            }
            minRunCount *= SweepKeys.isLearnerKey(key) ? 1 : axis.getValue().size();
        }
        checkRunCount(minRunCount);
    }

    /** Rejects an experiment if {@code minRunCount}, a lower bound on its number of runs, is over the limit. */
    public static void checkRunCount(double minRunCount) {
        if (minRunCount > MAX_RUNS) {
            throw BadInput.at(
                    "sweep",
                    String.format(
                            Locale.ROOT,
                            "at least %.0f runs are over the limit of %d; split the experiment",
                            minRunCount,
                            MAX_RUNS));
        }
    }

    /** Returns the keys that apply to only some of the learners. */
    public Set<String> findGridKeys() {
        return points.stream().flatMap(SweepPoint::streamGridKeys).collect(Collectors.toSet());
    }
}
