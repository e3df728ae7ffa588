package io.saddlery.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/** An unpacked distribution: its features, and the bundles that they name. */
public record Installation(Path home) {
    private static final String SUFFIX = ".properties";

    /** The features that --features may select. */
    public List<String> listOptionalFeatures() throws IOException {
        List<String> names = new ArrayList<>();
        for (File file :
                Objects.requireNonNull(home.resolve("features").toFile().listFiles(), "no features in " + home)) {
            String name = file.getName().replace(SUFFIX, "");
            if (file.getName().endsWith(SUFFIX)
                    && Boolean.parseBoolean(readFeature(name).getProperty("optional"))) {
                names.add(name);
            }
        }
        Collections.sort(names);
        return names;
    }

    /** The jars of the features, in order and each once. */
    public Set<Path> listBundles(List<String> features) throws IOException {
        Set<Path> jars = new LinkedHashSet<>();
        for (String feature : features) {
            for (String jar : readFeature(feature).getProperty("bundles").split(",", -1)) {
                jars.add(home.resolve(jar));
            }
        }
        return jars;
    }

    private Properties readFeature(String feature) throws IOException {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(home.resolve("features").resolve(feature + SUFFIX))) {
            properties.load(in);
        }
        return properties;
    }
}
