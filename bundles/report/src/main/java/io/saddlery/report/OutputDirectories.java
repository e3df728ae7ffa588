package io.saddlery.report;

import io.saddlery.api.BadInput;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Creates and locks results directories, so that no run overwrites another's results. */
final class OutputDirectories {
    static final String SUMMARY = "summary.json";
    static final String RUNS = "runs";
    private static final String LOCK = ".lock";

    private OutputDirectories() {}

    static Path create(Path directory) {
        return create(Optional.of(directory), Path.of(""), "");
    }

    /** Creates the given directory, or a new {@code results/NAME-TIMESTAMP} in {@code workingDirectory}. */
    static Path create(Optional<Path> out, Path workingDirectory, String name) {
        Path results = workingDirectory.resolve("results");
        String timestamp = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
        Path preferred = out.orElseGet(() -> results.resolve(toFileName(name) + "-" + timestamp));
        try {
            Files.createDirectories(out.orElse(results));
            int attempt = 1;
            while (out.isEmpty()) {
                try {
                    return Files.createDirectory(
                            attempt == 1 ? preferred : AtomicFiles.appendSuffix(preferred, "-" + attempt));
                } catch (FileAlreadyExistsException _) {
                    attempt++;
                }
            }
            return preferred;
        } catch (IOException e) {
            throw new BadInput(
                    "cannot create the directory " + preferred + " (" + AtomicFiles.describeFailure(e)
                            + "); choose another with --out",
                    e);
        }
    }

    /** Locks a directory, which must be empty unless it is being resumed. */
    static AtomicFiles.Lock lock(Path directory, boolean resume) {
        boolean isResumed = resume && Files.exists(directory.resolve(SUMMARY));
        // Checked before the lock too, so that nothing is left in a directory that has other content.
        requireEmpty(directory, isResumed);
        AtomicFiles.Lock lock = AtomicFiles.lock(directory.resolve(LOCK), directory);
        try {
            requireEmpty(directory, isResumed);
        } catch (BadInput e) {
            lock.close();
            throw e;
        }
        return lock;
    }

    private static void requireEmpty(Path directory, boolean isResumed) {
        Set<String> ignoredNames = Set.of(LOCK, SUMMARY + ".part");
        if (!isResumed
                && listFiles(directory).stream()
                        .anyMatch(file -> !ignoredNames.contains(String.valueOf(file.getFileName())))) {
            throw new BadInput(directory
                    + (Files.exists(directory.resolve(SUMMARY))
                            ? " already holds results; choose another --out, or add --resume to continue a run"
                            : " is not empty; choose a new directory with --out"));
        }
    }

    static List<Path> listFiles(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw new BadInput(directory + " cannot be read: " + AtomicFiles.describeFailure(e), e);
        }
    }

    /** Converts text to a safe part of a file name. */
    static String toFileName(String text) {
        String sanitised = text.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^-|-$", "");
        return sanitised.isEmpty() ? "unnamed" : sanitised.substring(0, Math.min(sanitised.length(), 60));
    }
}
