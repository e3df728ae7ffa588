package io.saddlery.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.BundleException;

/** The command-line options that configure the container. The commands validate them. */
public record LaunchOptions(Installation installation, List<String> features, List<Path> deployDirectories) {
    public static LaunchOptions of(Installation installation, List<String> arguments, Optional<Path> defaultDirectory)
            throws IOException {
        List<String> optional = new ArrayList<>(installation.listOptionalFeatures());
        List<String> selected = findOptionValues(arguments, "--features");
        if (!selected.isEmpty()) {
            optional.retainAll(List.of(String.join(",", selected).split(",", -1)));
        }
        List<String> features = new ArrayList<>(List.of("container", "core"));
        features.addAll(optional);
        features.add("commands");
        if (arguments.contains("shell")) {
            features.add("console");
        }
        List<Path> directories = new ArrayList<>();
        for (String directory : findOptionValues(arguments, "--deploy")) {
            directories.add(Path.of(directory));
        }
        if (directories.isEmpty() && defaultDirectory.isPresent()) {
            directories.add(defaultDirectory.get());
        }
        return new LaunchOptions(installation, features, directories);
    }

    public LaunchOptions withFeature(String feature) {
        List<String> more = new ArrayList<>(features);
        more.add(feature);
        return new LaunchOptions(installation, more, deployDirectories);
    }

    public Container start() throws IOException, BundleException {
        return Container.start(installation, features, deployDirectories);
    }

    /** An empty value is skipped: it would resolve to the working directory, whose jars must not run implicitly. */
    private static List<String> findOptionValues(List<String> arguments, String option) {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).equals(option) && i + 1 < arguments.size()) {
                values.add(arguments.get(i + 1));
            } else if (arguments.get(i).startsWith(option + "=")) {
                values.add(arguments.get(i).substring(option.length() + 1));
            }
        }
        values.removeAll(List.of(""));
        return values;
    }
}
