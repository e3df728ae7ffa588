package io.saddlery.report;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.Json;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Writes files atomically, so that each is complete or absent, and locks them. */
final class AtomicFiles {
    private AtomicFiles() {}

    /** Writes a file's bytes. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    static void writeJson(Path file, Object tree, boolean indented) {
        write(file, out -> Json.write(tree, indented, out));
    }

    static void write(Path file, Content content) {
        write(file, content, false);
    }

    /** Syncs the content to the disk before it replaces the old file, for data that cannot be recomputed. */
    static void writeDurably(Path file, Content content) {
        write(file, content, true);
    }

    private static void write(Path file, Content content, boolean durable) {
        Path partialFile = appendSuffix(file, ".part");
        try {
            try (FileOutputStream out = new FileOutputStream(partialFile.toFile())) {
                content.writeTo(out);
                if (durable) {
                    out.getFD().sync();
                }
            }
            Files.move(partialFile, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw deletePartialFile(partialFile, file, e);
        } catch (UncheckedIOException e) {
            throw deletePartialFile(partialFile, file, Objects.requireNonNull(e.getCause()));
        }
    }

    private static UncheckedIOException deletePartialFile(Path partialFile, Path file, IOException cause) {
        try {
            Files.deleteIfExists(partialFile);
        } catch (IOException e) {
            cause.addSuppressed(e);
        }
        return createWriteError(file, cause);
    }

    static UncheckedIOException createWriteError(Path file, IOException cause) {
        return new UncheckedIOException(
                "cannot write " + file + " (" + describeFailure(cause)
                        + "); earlier files are intact, so free some space and resume",
                cause);
    }

    static String describeFailure(IOException failure) {
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }

    static Path appendSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    /** Excludes other runs from a path until the lock is closed or this process ends. */
    static Lock lock(Path lockFile, Path guarded) {
        return new Lock(lockFile.toAbsolutePath().normalize(), guarded);
    }

    /** A lock between processes, and between commands of one. */
    static final class Lock implements AutoCloseable {
        // Closing any channel to a file drops the whole process's lock on it, so a second is never opened.
        private static final Set<Path> LOCKED_FILES = ConcurrentHashMap.newKeySet();

        private final Path file;
        private final FileChannel channel;

        private Lock(Path file, Path protectedPath) {
            this.file = file;
            BadInput inUse =
                    new BadInput(protectedPath + " is in use by another run; wait for that, or choose another");
            if (!LOCKED_FILES.add(file)) {
                throw inUse;
            }
            try {
                channel = FileChannel.open(file, CREATE, WRITE);
                if (channel.tryLock() == null) {
                    close();
                    throw inUse;
                }
            } catch (OverlappingFileLockException e) {
                LOCKED_FILES.remove(file);
                throw inUse;
            } catch (IOException e) {
                LOCKED_FILES.remove(file);
                throw new BadInput(
                        "cannot write " + protectedPath + " (" + describeFailure(e) + "); choose another path", e);
            }
        }

        @Override
        public void close() {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                LOCKED_FILES.remove(file);
            }
        }
    }
}
