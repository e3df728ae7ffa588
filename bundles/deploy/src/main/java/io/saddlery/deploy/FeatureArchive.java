package io.saddlery.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** One KAR file of a deploy directory, and the jars extracted from its last valid content. */
final class FeatureArchive {
    private final Path file;
    private final Path extractionDirectory;
    private List<Object> stamp = List.of();
    private List<FeatureDescriptor> features = List.of();
    private List<Path> jars = List.of();
    private @Nullable String rejection;

    FeatureArchive(Path file, Path extractionDirectory) {
        this.file = file;
        this.extractionDirectory = extractionDirectory;
    }

    List<FeatureDescriptor> getFeatures() {
        return features;
    }

    List<Path> getJars() {
        return jars;
    }

    /** Extracts the jars, unless {@code currentStamp} is that of the previous call. */
    void update(List<Object> currentStamp) {
        if (stamp.equals(currentStamp)) {
            return;
        }
        stamp = currentStamp;
        rejection = null;
        try {
            List<FeatureDescriptor> declared = FeatureDescriptor.readAll(file);
            replaceJars(extractJars(declared));
            features = declared;
        } catch (DeploymentException failure) {
            rejection = failure.getMessage();
        } catch (IOException failure) {
            rejection = "cannot be extracted (" + failure + "); check it and copy it again";
        }
    }

    private List<Path> extractJars(List<FeatureDescriptor> declared) throws IOException {
        List<Path> extracted = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (String entry : declared.stream()
                    .flatMap(feature -> feature.bundleEntries().stream())
                    .distinct()
                    .toList()) {
                // The entry's directories become one hash, so no entry name can point outside extractionDirectory.
                Path directory = extractionDirectory.resolve(Integer.toHexString(entry.hashCode()));
                Path jar = Files.createDirectories(directory).resolve(entry.replaceFirst("(?s).*[/\\\\:]", ""));
                try (InputStream in = zip.getInputStream(zip.getEntry(entry))) {
                    Files.copy(in, jar, StandardCopyOption.REPLACE_EXISTING);
                }
                extracted.add(jar);
            }
        }
        return extracted;
    }

    void deleteJars() {
        replaceJars(List.of());
    }

    private void replaceJars(List<Path> replacements) {
        jars.stream()
                .filter(jar -> !replacements.contains(jar))
                .forEach(jar -> jar.toFile().delete());
        jars = replacements;
    }

    Optional<String> findProblem() {
        return Optional.ofNullable(rejection)
                .map(reason -> file + " " + reason + (jars.isEmpty() ? "" : Deployment.LAST_VERSION_ACTIVE));
    }
}
