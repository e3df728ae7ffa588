package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.deploy.Deployer;
import io.saddlery.deploy.FeatureDescriptor;
import io.saddlery.engine.text.NameSuggester;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.osgi.framework.BundleContext;

/**
 * A named set of bundles, in the installation or in a deployed KAR file.
 *
 * @param optional whether a launch may leave it out
 * @param file the KAR file
 */
record Feature(
        String name, String description, boolean optional, boolean started, List<String> bundles, Optional<Path> file) {
    static List<Feature> readAll(CommandContext context) {
        List<Feature> features = new ArrayList<>(readShipped(context.bundleContext()));
        for (Deployer.DeployedFeature deployed : context.deployer().listFeatures()) {
            FeatureDescriptor descriptor = deployed.descriptor();
            features.add(new Feature(
                    descriptor.name(),
                    descriptor.description(),
                    false,
                    deployed.active(),
                    descriptor.bundleEntries().stream()
                            .map(entry -> entry.substring(entry.lastIndexOf('/') + 1))
                            .toList(),
                    Optional.of(deployed.file())));
        }
        return features;
    }

    /** Returns the installation's features; none in a container that the launcher did not start. */
    static List<Feature> readShipped(BundleContext context) {
        String startedNames = context.getProperty("saddlery.features");
        Optional<Path> home = CommandContext.findHome(context);
        if (startedNames == null || home.isEmpty()) {
            return List.of();
        }
        List<String> started = List.of(startedNames.split(",", -1));
        List<Feature> features = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(home.get().resolve("features"), "*.properties")) {
            for (Path file : files) {
                Properties properties = new Properties();
                try (Reader in = Files.newBufferedReader(file)) {
                    properties.load(in);
                }
                String name = String.valueOf(file.getFileName()).replace(".properties", "");
                features.add(new Feature(
                        name,
                        properties.getProperty("description"),
                        Boolean.parseBoolean(properties.getProperty("optional")),
                        started.contains(name),
                        List.of(properties
                                .getProperty("bundles")
                                .replace("bundles/", "")
                                .split(",", -1)),
                        Optional.empty()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("the installation's features cannot be read: " + failure, failure);
        }
        features.sort(Comparator.comparing(Feature::optional).thenComparing(Feature::name));
        return List.copyOf(features);
    }

    static void requireStarted(String name, CommandContext context) {
        List<Feature> all = readAll(context);
        Feature feature = all.stream()
                .filter(candidate -> candidate.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("--features: "
                        + NameSuggester.describeUnknown(
                                "feature", name, all.stream().map(Feature::name).toList())));
        if (!feature.started) {
            throw new BadInput("the feature " + name + " is not started; "
                    + (feature.file.isPresent() ? "'saddle list' shows why" : "name it when you launch the shell"));
        }
    }

    Map<String, Object> toJson() {
        Map<String, Object> data = new TreeMap<>(Map.of(
                "name",
                name,
                "description",
                description,
                "optional",
                optional,
                "started",
                started,
                "bundles",
                bundles));
        file.ifPresent(archive -> data.put("file", archive.toString()));
        return data;
    }

    List<String> toRow() {
        return List.of(
                "  " + name,
                started ? "started" : "not started",
                file.map(archive -> String.valueOf(archive.getFileName())).orElse(optional ? "optional" : "built in"),
                description);
    }
}
