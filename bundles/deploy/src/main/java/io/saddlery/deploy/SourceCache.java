package io.saddlery.deploy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** Keeps each source's latest bundle in the user's cache, so that only the first command after an edit compiles. */
final class SourceCache {
    private final BundleContext context;
    private final @Nullable String home;
    private final Path cache;

    SourceCache(BundleContext context) {
        this.context = context;
        home = context.getProperty("saddlery.home");
        String shared = context.getProperty("saddlery.cache");
        cache = shared != null && Files.isWritable(Path.of(shared))
                ? Path.of(shared, "sources")
                : context.getDataFile("sources").toPath();
    }

    /** Writes the jar. The source may use the plug-in API and what the libraries export. */
    void writeBundle(Path source, List<Path> libraries, Path jar) throws DeploymentException, IOException {
        if (home == null) {
            throw new DeploymentException(
                    "cannot be compiled without an installation; set the framework property saddlery.home to one");
        }
        List<Path> classPath =
                new ArrayList<>(listFiles(Path.of(home, "bundles"), "saddlery-{api,numerics,formats}-*.jar"));
        classPath.addAll(listFiles(Path.of(home, "lib/annotations"), "*.jar"));
        classPath.addAll(libraries);
        byte[] text = Files.readAllBytes(source);
        String name =
                source.getFileName().toString().replaceFirst("\\.\\w+$", "").replaceAll("[^\\w-]", "_");
        Path cached = cache.resolve(name + "." + computeDigest(text, classPath) + ".jar");
        try {
            Files.copy(cached, jar, StandardCopyOption.REPLACE_EXISTING);
        } catch (NoSuchFileException notYet) {
            // Only now, as loading a class of the compiler's bundle extracts the jars that it embeds.
            ServiceReference<SourceCompiler> compiler = context.getServiceReference(SourceCompiler.class);
            if (compiler == null) {
                throw new DeploymentException("cannot be compiled; start the bundle io.saddlery.compiler");
            }
            // The version distinguishes the results of successive edits.
            String version = "0.0.0." + computeDigest(text, List.of()).substring(0, 8);
            context.getService(compiler)
                    .compile(
                            source,
                            new String(text, StandardCharsets.UTF_8),
                            "source." + name,
                            version,
                            classPath,
                            jar);
            storeInCache(jar, name, cached);
        }
    }

    private void storeInCache(Path jar, String name, Path cached) throws IOException {
        Files.createDirectories(cache);
        for (Path older : listFiles(cache, name + ".*.jar")) {
            Files.deleteIfExists(older);
        }
        Path part = Files.createTempFile(cache, name, ".part");
        Files.copy(jar, part, StandardCopyOption.REPLACE_EXISTING);
        Files.move(part, cached, StandardCopyOption.ATOMIC_MOVE);
    }

    private static Set<Path> listFiles(Path directory, String glob) throws IOException {
        Set<Path> files = new TreeSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory, glob)) {
            entries.forEach(files::add);
        }
        return files;
    }

    private static String computeDigest(byte[] text, List<Path> files) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Path file : files) {
                // SHA-256 would take 40 ms over these jars in a new JVM.
                CRC32 checksum = new CRC32();
                checksum.update(Files.readAllBytes(file));
                digest.update((Files.size(file) + ":" + checksum.getValue() + ",").getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest(text));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
