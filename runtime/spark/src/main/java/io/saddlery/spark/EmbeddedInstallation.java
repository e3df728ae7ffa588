package io.saddlery.spark;

import io.saddlery.launcher.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Unpacks the installation embedded in the adapter's jar, so that no machine needs one of its own. */
final class EmbeddedInstallation {
    private EmbeddedInstallation() {}

    static Installation unpack() throws IOException {
        Path directory = FileDistributor.createTempDirectory();
        Path archive = directory.resolve("installation.zip");
        try (InputStream in =
                Objects.requireNonNull(EmbeddedInstallation.class.getResourceAsStream("installation.zip"))) {
            Files.copy(in, archive);
        }
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(path -> path.getNameCount() > 1 && Files.isRegularFile(path))
                    .toList()) {
                Path file =
                        directory.resolve(entry.subpath(1, entry.getNameCount()).toString());
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                Files.copy(entry, file);
            }
        }
        return new Installation(directory);
    }
}
