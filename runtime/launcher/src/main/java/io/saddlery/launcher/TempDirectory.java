package io.saddlery.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;

/** One container's temporary directory. Its lock distinguishes a directory in use from one that a killed process left. */
final class TempDirectory {
    private static final String PREFIX = "saddlery-container-";
    private static final String LOCK = "owner.lock";

    /** The directories of this process: testing their locks would release them. */
    private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-";

    private final Path path;
    private final FileChannel lock;

    TempDirectory() throws IOException {
        // Not createTempDirectory, which spends longer seeding its generator than Felix takes to start.
        path = Path.of(System.getProperty("java.io.tmpdir"), OWN_PREFIX + System.nanoTime())
                .toAbsolutePath();
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectory(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(path);
        }
        lock = FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        // A directory without this byte is never treated as abandoned.
        lock.write(ByteBuffer.allocate(1));
    }

    Path getPath() {
        return path;
    }

    void delete() throws IOException {
        lock.close();
        delete(path.toFile());
    }

    void deleteAbandoned() {
        for (File other : listChildren(path.resolve("..").normalize().toFile())) {
            if (other.getName().startsWith(PREFIX)
                    && !other.getName().startsWith(OWN_PREFIX)
                    && isAbandoned(other.toPath())) {
                delete(other);
            }
        }
    }

    private boolean isAbandoned(Path other) {
        try {
            if (!Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))) {
                return false;
            }
            try (FileChannel channel = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
                return channel.size() > 0 && channel.tryLock() != null;
            }
        } catch (IOException | OverlappingFileLockException goneOrInUse) {
            return false;
        }
    }

    private static void delete(File file) {
        if (!file.delete() && !Files.isSymbolicLink(file.toPath())) {
            for (File child : listChildren(file)) {
                delete(child);
            }
            file.delete();
        }
    }

    private static File[] listChildren(File parent) {
        return Objects.requireNonNullElse(parent.listFiles(), new File[0]);
    }
}
