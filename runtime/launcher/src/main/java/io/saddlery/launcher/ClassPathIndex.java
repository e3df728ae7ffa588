package io.saddlery.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The bundles that are on the application class path, by the name of their jar.
 *
 * @param exportingJars those that export a package
 */
record ClassPathIndex(Map<String, List<ComponentDescription>> componentsByJar, Set<String> exportingJars) {
    static final String RESOURCE = "io/saddlery/launcher/bundles.index";

    /** Returns an empty index if the class path has none, as in the shell. */
    static ClassPathIndex load() throws IOException {
        Map<String, List<ComponentDescription>> componentsByJar = new HashMap<>();
        Set<String> exportingJars = new HashSet<>();
        try (InputStream in = ClassLoader.getSystemResourceAsStream(RESOURCE)) {
            if (in != null) {
                for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", 0)) {
                    String[] fields = line.split("\t", 0);
                    List<ComponentDescription> components =
                            componentsByJar.computeIfAbsent(fields[0], _ -> new ArrayList<>());
                    if (fields.length > 2) {
                        components.add(parseComponent(fields));
                    } else if (Boolean.parseBoolean(fields[1])) {
                        exportingJars.add(fields[0]);
                    }
                }
            }
        }
        return new ClassPathIndex(componentsByJar, exportingJars);
    }

    private static ComponentDescription parseComponent(String[] fields) {
        Map<String, String> properties = new HashMap<>();
        for (int i = 3; i < fields.length; i += 2) {
            properties.put(fields[i], fields[i + 1]);
        }
        return new ComponentDescription(fields[1], List.of(fields[2].split(",", 0)), properties);
    }

    /** Returns a line for each jar with whether it exports, and one for each component: jar, class, services and properties. */
    String format() {
        StringBuilder text = new StringBuilder();
        componentsByJar.forEach((jar, components) -> {
            text.append(jar).append('\t').append(exportingJars.contains(jar)).append('\n');
            for (ComponentDescription component : components) {
                text.append(String.join("\t", jar, component.className(), String.join(",", component.serviceNames())));
                component
                        .properties()
                        .forEach((name, value) ->
                                text.append('\t').append(name).append('\t').append(value));
                text.append('\n');
            }
        });
        return text.toString();
    }
}
