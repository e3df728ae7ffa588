package io.saddlery.karaf;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a Karaf features.xml, and a KAR file with its bundles, from the bundle lists that the features' POMs generate. */
public final class FeatureRepositoryWriter {
    private final Path featuresDirectory;
    private final Path repository;
    private final String version;
    private final Map<String, Path> jarByFileName = new HashMap<>();
    private final Set<Path> usedJars = new TreeSet<>();

    FeatureRepositoryWriter(Path featuresDirectory, Path repository, String version) throws IOException {
        this.featuresDirectory = featuresDirectory;
        this.repository = repository;
        this.version = version;
        try (Stream<Path> files = Files.walk(repository)) {
            files.forEach(file -> jarByFileName.put(String.valueOf(file.getFileName()), repository.relativize(file)));
        }
    }

    /** Takes the features directory, the output directory with the jars in {@code repository/}, the version and the feature names. */
    public static void main(String[] arguments) throws IOException {
        Path outputDirectory = Path.of(arguments[1]);
        FeatureRepositoryWriter writer =
                new FeatureRepositoryWriter(Path.of(arguments[0]), outputDirectory.resolve("repository"), arguments[2]);
        String xml = writer.formatFeatures(List.of(arguments).subList(3, arguments.length));
        Files.writeString(outputDirectory.resolve("features.xml"), xml);
        writer.writeArchive(xml, outputDirectory.resolve("saddlery-" + arguments[2] + ".kar"));
    }

    String formatFeatures(List<String> names) throws IOException {
        StringBuilder xml = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="saddlery-%s">
                """.formatted(version));
        // Every feature needs Declarative Services, which a stock Karaf would have to download.
        List<String> runtimeJars = listJars(readFeature("container")).stream()
                .filter(jar -> !isOwnJar(jar))
                .toList();
        for (String name : names) {
            Properties feature = readFeature(name);
            xml.append(formatStartTag("saddlery-" + name, feature.getProperty("description")));
            Set<String> jars = new LinkedHashSet<>(runtimeJars);
            jars.addAll(listJars(feature));
            for (String jar : jars) {
                // Karaf installs a dependency only if no installed bundle provides the same.
                xml.append("    <bundle%s>%s</bundle>\n"
                        .formatted(isOwnJar(jar) ? "" : " dependency=\"true\"", toUrl(jar)));
            }
            xml.append("  </feature>\n");
        }
        xml.append(formatStartTag("saddlery", "Every plug-in and the commands"));
        names.forEach(
                name -> xml.append("    <feature version=\"%s\">saddlery-%s</feature>\n".formatted(version, name)));
        return xml.append("  </feature>\n</features>\n").toString();
    }

    private String formatStartTag(String name, String description) {
        return "  <feature name=\"%s\" version=\"%s\" description=\"%s\">\n"
                .formatted(
                        name,
                        version,
                        description.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;"));
    }

    private static boolean isOwnJar(String fileName) {
        return fileName.startsWith("saddlery-");
    }

    /** Converts the repository path GROUP.../ARTIFACT/VERSION/FILE to a {@code mvn:} URL. */
    private String toUrl(String fileName) {
        Path jar = Objects.requireNonNull(jarByFileName.get(fileName), fileName + " is not in " + repository);
        usedJars.add(jar);
        int nameCount = jar.getNameCount();
        return "mvn:" + toEntryName(jar.subpath(0, nameCount - 3)).replace('/', '.') + "/"
                + toEntryName(jar.subpath(nameCount - 3, nameCount - 1));
    }

    private static String toEntryName(Path path) {
        return path.toString().replace('\\', '/');
    }

    private Properties readFeature(String name) throws IOException {
        Properties feature = new Properties();
        try (Reader in = Files.newBufferedReader(featuresDirectory.resolve(name + "/target/feature.properties"))) {
            feature.load(in);
        }
        return feature;
    }

    private static List<String> listJars(Properties feature) {
        return List.of(feature.getProperty("bundles").replace("bundles/", "").split(",", -1));
    }

    private void writeArchive(String xml, Path archive) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            writeEntry(
                    zip,
                    "io/saddlery/saddlery-karaf/%1$s/saddlery-karaf-%1$s-features.xml".formatted(version),
                    xml.getBytes(StandardCharsets.UTF_8));
            for (Path jar : usedJars) {
                writeEntry(zip, toEntryName(jar), Files.readAllBytes(repository.resolve(jar)));
            }
        }
    }

    private static void writeEntry(ZipOutputStream zip, String repositoryPath, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry("repository/" + repositoryPath);
        // A constant time keeps the build reproducible.
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(content);
    }
}
