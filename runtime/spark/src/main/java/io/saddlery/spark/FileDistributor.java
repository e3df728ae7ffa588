package io.saddlery.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/** Sends files to the executors. Spark keeps them all in one directory, so each is sent under a numbered name. */
final class FileDistributor {
    private static final Map<String, Path> LOCAL_FILES = new ConcurrentHashMap<>();

    private final JavaSparkContext spark;
    private final Path staging;
    private int uploadCount;

    FileDistributor(JavaSparkContext spark) throws IOException {
        this.spark = spark;
        staging = createTempDirectory();
    }

    /** Creates a directory that Spark removes with the application's other files. */
    static Path createTempDirectory() throws IOException {
        return Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "saddlery")
                .toAbsolutePath();
    }

    /** Sends a copy of the file as it is now, and returns its key. */
    synchronized String uploadFile(Path file) {
        // Spark parses a path as a URI, which a name with '#' or a space would break.
        String stagedName = "saddlery-" + uploadCount++;
        try {
            spark.addFile(Files.copy(file, staging.resolve(stagedName)).toUri().toString());
        } catch (IOException e) {
            throw new UncheckedIOException("cannot upload " + file + ": " + e.getMessage(), e);
        }
        return stagedName + "/" + file.getFileName();
    }

    /** On an executor, returns an uploaded file under its original name, from which readers infer its format. */
    static Path findFile(String key) {
        return LOCAL_FILES.computeIfAbsent(key, _ -> {
            try {
                return download(key, createTempDirectory());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    static Path download(String key, Path directory) throws IOException {
        String[] parts = key.split("/", 2);
        return Files.copy(Path.of(SparkFiles.get(parts[0])), directory.resolve(parts[1]));
    }
}
