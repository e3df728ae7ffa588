package io.saddlery.launcher;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.osgi.framework.Constants;

/**
 * A build step that merges the launcher, Felix and the commands' bundles into one uncompressed jar, with their
 * {@link ClassPathIndex}. Each further jar on the class path would add a millisecond to every command.
 */
public final class MergedJarWriter {
    /** A larger bundle is mostly native libraries, so the manifest refers to it and it is not copied. */
    private static final long MAX_COPIED_BYTES = 2 << 20;

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2027, 1, 1, 0, 0);

    private final Map<String, byte[]> entries = new TreeMap<>();
    private final Map<String, List<ComponentDescription>> componentsByJar = new TreeMap<>();
    private final Set<String> exportingJars = new HashSet<>();
    private final StringJoiner referencedJars = new StringJoiner("\n  ");

    private MergedJarWriter() {}

    /** The arguments are the jar to write, and the class path to merge. */
    public static void main(String[] arguments) throws IOException {
        MergedJarWriter writer = new MergedJarWriter();
        for (String path : arguments[1].split(File.pathSeparator, -1)) {
            writer.addJar(new File(path));
        }
        writer.write(Path.of(arguments[0]));
    }

    private void addJar(File file) throws IOException {
        try (JarFile jar = new JarFile(file, false, ZipFile.OPEN_READ, Runtime.version())) {
            Attributes headers = jar.getManifest().getMainAttributes();
            // Only a class loader of its own can read the jars that a bundle embeds.
            if (headers.getValue(Constants.BUNDLE_CLASSPATH) != null) {
                return;
            }
            componentsByJar.put(file.getName(), readComponents(jar, headers));
            if (headers.getValue(Constants.EXPORT_PACKAGE) != null) {
                exportingJars.add(file.getName());
            }
            if (file.length() > MAX_COPIED_BYTES) {
                referencedJars.add("../bundles/" + file.getName());
                return;
            }
            for (JarEntry entry : jar.versionedStream().toList()) {
                if (!entry.getName().matches("(META-INF|OSGI-INF|OSGI-OPT)/.*|module-info\\.class|.*/")) {
                    entries.putIfAbsent(entry.getName(), readEntry(jar, entry));
                }
            }
        }
    }

    private static List<ComponentDescription> readComponents(JarFile jar, Attributes headers) throws IOException {
        List<ComponentDescription> components = new ArrayList<>();
        String paths = headers.getValue(ClassPathBundle.COMPONENTS_HEADER);
        for (String path : paths == null ? new String[0] : paths.split(",")) {
            components.add(ComponentDescription.parseXml(
                    new String(readEntry(jar, jar.getEntry(path)), StandardCharsets.UTF_8),
                    // The framework may register the service on behalf of its bundle.
                    Map.of(
                            Constants.BUNDLE_SYMBOLICNAME, headers.getValue(Constants.BUNDLE_SYMBOLICNAME),
                            Constants.BUNDLE_VERSION, headers.getValue(Constants.BUNDLE_VERSION))));
        }
        return components;
    }

    private static byte[] readEntry(JarFile jar, ZipEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    private void write(Path file) throws IOException {
        entries.put(
                JarFile.MANIFEST_NAME,
                ("Manifest-Version: 1.0\nClass-Path: " + referencedJars + "\n").getBytes(StandardCharsets.UTF_8));
        entries.put(
                ClassPathIndex.RESOURCE,
                new ClassPathIndex(componentsByJar, exportingJars).format().getBytes(StandardCharsets.UTF_8));
        Files.createDirectories(file.resolve("..").normalize());
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> content : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(content.getKey());
                entry.setTimeLocal(ENTRY_TIME);
                out.putNextEntry(entry);
                out.write(content.getValue());
            }
        }
    }
}
