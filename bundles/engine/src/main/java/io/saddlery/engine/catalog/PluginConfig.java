package io.saddlery.engine.catalog;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.TreeValues;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A plug-in's configuration in an experiment: {@code name}, or {@code {type: name, key: value}}. */
public record PluginConfig(String type, Map<String, Object> parameters) {
    public static PluginConfig of(Object data) {
        if (data instanceof String name) {
            return new PluginConfig(name, new LinkedHashMap<>());
        }
        Map<String, Object> parameters = TreeValues.asMap(data);
        Object type = parameters.remove("type");
        if (type == null) {
            throw new BadInput("'type' is missing; write {type: NAME, ...}");
        }
        return new PluginConfig(TreeValues.callAtKey("type", () -> TreeValues.asString(type)), parameters);
    }

    public Map<String, Object> toConfig() {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("type", type);
        data.putAll(parameters);
        return data;
    }

    /** Returns the name with its parameters, as in {@code oftpl(samples=64)}. */
    public String formatLabel() {
        return parameters.isEmpty()
                ? type
                : parameters.entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + formatLabel(entry.getValue()))
                        .collect(Collectors.joining(", ", type + "(", ")"));
    }

    private static String formatLabel(Object value) {
        return value instanceof Map<?, ?> map && map.containsKey("type")
                ? of(value).formatLabel()
                : value.toString();
    }
}
