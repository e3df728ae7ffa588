package io.saddlery.conformance;

import io.saddlery.api.domain.Domain;
import io.saddlery.engine.catalog.Parameter;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.PluginEntry;
import io.saddlery.engine.experiment.Experiment;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds parameters and games to test a plug-in with, in the experiment files that use it. */
final class ExampleIndex {
    private static final int MAX_USAGES = 2;
    private static final Map<String, Object> DEFAULT_DOMAIN =
            Map.of("type", "box", "dimension", 2, "lower", -1, "upper", 1);

    private final List<Experiment> experiments;

    /** A plug-in's configuration in one experiment, with that experiment's game and directory. */
    record Usage(Object config, Object game, Path directory) {}

    ExampleIndex(List<Path> files) {
        experiments = files.stream().map(Experiment::read).toList();
    }

    /** Returns the plug-in's first few distinct usages. */
    List<Usage> findUsages(PluginEntry plugin) {
        String key = switch (plugin.kind()) {
            case LEARNER -> "learners";
            case METRIC -> "metrics";
            case FEEDBACK -> "feedback";
            case GAME, ORACLE -> "game";
        };
        return experiments.stream()
                .flatMap(experiment -> findConfigs(experiment.data().getOrDefault(key, List.of()), plugin.name())
                        .map(config ->
                                new Usage(config, experiment.data().getOrDefault("game", ""), experiment.directory())))
                .distinct()
                .limit(MAX_USAGES)
                .toList();
    }

    /** Returns one game of each type. */
    List<Usage> findGames() {
        Map<String, Usage> games = new LinkedHashMap<>();
        for (Experiment experiment : experiments) {
            if (experiment.data().get("game") instanceof Map<?, ?> game && game.get("type") instanceof String type) {
                games.putIfAbsent(type, new Usage(game, game, experiment.directory()));
            }
        }
        return List.copyOf(games.values());
    }

    /** Configures a plug-in with its defaults, and with {@code size} for each required integer. */
    static Object createDefaultConfig(PluginEntry plugin, int size) {
        Map<Object, Object> placeholders =
                Map.of(Domain.class, DEFAULT_DOMAIN, int.class, size, long.class, size, double.class, 1);
        Map<String, Object> parameters = new LinkedHashMap<>();
        for (Parameter parameter : plugin.parameters()) {
            Object placeholder = placeholders.get(parameter.type());
            if (parameter.isRequired() && placeholder != null) {
                parameters.put(parameter.name(), placeholder);
            }
        }
        return new PluginConfig(plugin.name(), parameters).toConfig();
    }

    private static Stream<Object> findConfigs(Object tree, String name) {
        return switch (tree) {
            case Map<?, ?> map when name.equals(map.get("type")) -> Stream.of(tree);
            case Map<?, ?> map -> map.values().stream().flatMap(value -> findConfigs(value, name));
            case List<?> list -> list.stream().flatMap(item -> findConfigs(item, name));
            case null, default -> name.equals(tree) ? Stream.of(name) : Stream.empty();
        };
    }
}
