package io.saddlery.engine.experiment;

import io.saddlery.api.BadInput;
import io.saddlery.engine.catalog.PluginConfig;
import io.saddlery.engine.catalog.Plugins;
import io.saddlery.engine.text.NameSuggester;
import io.saddlery.engine.text.TreeValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets a value at a dotted path, as {@code --set} and {@code sweep} do. It does not modify its input. */
final class OverrideSetter {
    private static final int MAX_SEGMENTS = 16;

    private final Plugins plugins;

    OverrideSetter(Plugins plugins) {
        this.plugins = plugins;
    }

    Map<String, Object> setValue(Map<String, Object> data, String path, Object value) {
        String dotted = path.strip().replaceAll("\\[(\\d+)]", ".$1");
        // The keys of a sweep are paths themselves.
        List<String> segments = List.of(dotted.split("\\.", dotted.startsWith("sweep.") ? 2 : -1));
        if (segments.contains("") || segments.size() > MAX_SEGMENTS) {
            throw new BadInput(NameSuggester.quote(path) + " is not a path; write it like game.fee or learners.0.eta");
        }
        return TreeValues.asMap(setIn(data, segments, value));
    }

    private Object setIn(@Nullable Object node, List<String> segments, Object value) {
        if (segments.isEmpty()) {
            return value;
        }
        if (TreeValues.isList(node)) {
            return setInList(TreeValues.asList(node), segments, value);
        }
        Map<String, Object> map = TreeValues.isNull(node)
                ? new LinkedHashMap<>()
                : node instanceof String ? PluginConfig.of(node).toConfig() : TreeValues.asMap(node);
        map.put(segments.getFirst(), setIn(map.get(segments.getFirst()), segments.subList(1, segments.size()), value));
        return map;
    }

    /** A path segment in a list is an index, or a plug-in's name, or else a key for every item that has that parameter. */
    private List<Object> setInList(List<Object> items, List<String> segments, Object value) {
        String segment = segments.getFirst();
        List<String> rest = segments.subList(1, segments.size());
        if (segment.matches("\\d{1,9}")) {
            int index = Integer.parseInt(segment);
            if (index >= items.size()) {
                throw new BadInput("there is no item " + index + " in a list of " + items.size() + "; count from 0");
            }
            items.set(index, setIn(items.get(index), rest, value));
        } else if (items.stream().anyMatch(item -> getType(item).equals(segment))) {
            items.replaceAll(item -> getType(item).equals(segment) ? setIn(item, rest, value) : item);
        } else if (items.stream()
                .anyMatch(item -> !findPlayersOfType(item, segment).isEmpty())) {
            items.replaceAll(item -> setInPlayersOfType(item, segment, rest, value));
        } else {
            boolean anyAccepts = items.stream().anyMatch(item -> hasParameter(item, segment));
            items.replaceAll(
                    item -> !anyAccepts || hasParameter(item, segment) ? setInPlayers(item, segments, value) : item);
        }
        return items;
    }

    private Object setInPlayersOfType(Object item, String type, List<String> segments, Object value) {
        Object updated = item;
        for (String player : findPlayersOfType(item, type)) {
            updated = setIn(
                    updated, Stream.concat(Stream.of(player), segments.stream()).toList(), value);
        }
        return updated;
    }

    /** Returns the keys, of "x" and "y", under which a pair has a learner of that type. */
    private static List<String> findPlayersOfType(Object item, String type) {
        return item instanceof Map<?, ?> pair && getType(item).isEmpty()
                ? Stream.of("x", "y")
                        .filter(player -> getType(pair.get(player)).equals(type))
                        .toList()
                : List.of();
    }

    private Object setInPlayers(Object item, List<String> segments, Object value) {
        if (!getType(item).isEmpty() || !hasParameter(item, segments.getFirst())) {
            return setIn(item, segments, value);
        }
        return TreeValues.asMap(
                item, seat -> hasParameter(seat, segments.getFirst()) ? setIn(seat, segments, value) : seat);
    }

    private boolean hasParameter(Object item, String key) {
        String type = getType(item);
        if (type.isEmpty() && item instanceof Map<?, ?> pair) {
            return Stream.of("x", "y").map(pair::get).anyMatch(seat -> seat != null && hasParameter(seat, key));
        }
        return plugins.all().stream()
                .filter(plugin -> plugin.name().equals(type))
                .anyMatch(plugin -> plugin.hasParameter(key));
    }

    private static String getType(@Nullable Object item) {
        Object type = item instanceof Map<?, ?> map ? map.get("type") : item;
        return type instanceof String name ? name : "";
    }
}
