package io.saddlery.shell;

import io.saddlery.api.BadInput;
import io.saddlery.engine.experiment.Experiment;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Copies standard input and pipes to temporary files, since an input is read several times and hashed. Each is copied
 * once, to a directory that only its owner can read, and {@link #close} deletes the copies.
 */
final class InputSpool implements AutoCloseable {
    private static final Set<String> STANDARD_INPUT_NAMES = Set.of("-", "/dev/stdin", "/dev/fd/0");
    private static final Path STANDARD_INPUT = Path.of("stdin");

    private final Invocation invocation;
    private final long maxBytes;
    private final Map<Path, Path> copyBySource = new HashMap<>();
    private final Deque<Path> temporaryPaths = new ArrayDeque<>();
    private Optional<String> standardInputUse = Optional.empty();

    InputSpool(Invocation invocation, long maxBytes) {
        this.invocation = invocation;
        this.maxBytes = maxBytes;
    }

    /** Returns whether a name stands for standard input, a pipe or a device. */
    static boolean isStream(Path file) {
        return STANDARD_INPUT_NAMES.contains(file.toString())
                || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    /** Makes any later use of standard input an error that names {@code use}. */
    synchronized void reserveStandardInput(String use) {
        standardInputUse = Optional.of(use);
    }

    /** The paths in an experiment from a stream are relative to the working directory. */
    Experiment readExperiment(Path file) {
        if (!isStream(file)) {
            return Experiment.read(file);
        }
        Path copy = resolveFile(Path.of(""), file.toString());
        if (STANDARD_INPUT_NAMES.contains(file.toString())) {
            reserveStandardInput("the experiment");
        }
        return Experiment.read(
                copy,
                String.valueOf(copy.getFileName()),
                invocation.workingDirectory().toAbsolutePath());
    }

    /** Resolves a name against a directory, and returns the path of its copy if it is a stream. */
    synchronized Path resolveFile(Path directory, String name) {
        if (STANDARD_INPUT_NAMES.contains(name)) {
            if (standardInputUse.isPresent()) {
                throw new BadInput("standard input already carries " + standardInputUse.get() + "; give a file, not '"
                        + name + "'");
            }
            return copyBySource.computeIfAbsent(STANDARD_INPUT, this::copyStream);
        }
        Path file = directory.resolve(name);
        Path absolute = file.toAbsolutePath().normalize();
        return isStream(absolute) ? copyBySource.computeIfAbsent(absolute, this::copyStream) : file;
    }

    /** Returns the stream that a file is a copy of, with - for standard input, or else the file. */
    synchronized Path findSource(Path file) {
        for (Map.Entry<Path, Path> entry : copyBySource.entrySet()) {
            if (entry.getValue().toAbsolutePath().normalize().equals(file)) {
                return entry.getKey().equals(STANDARD_INPUT) ? Path.of("-") : entry.getKey();
            }
        }
        return file;
    }

    /** The copy keeps the file name, which gives the format's extension and the name in messages. */
    private Path copyStream(Path source) {
        Path copy;
        try {
            temporaryPaths.push(Files.createTempDirectory("saddlery-input"));
            copy = Files.createFile(temporaryPaths.getFirst().resolve(String.valueOf(source.getFileName())));
            temporaryPaths.push(copy);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "a temporary copy of " + source + " cannot be created: " + failure.getMessage(), failure);
        }
        return invocation
                .handle()
                .callUnlessCancelled(() -> writeCopy(source, copy))
                .orElseThrow(CancellationException::new);
    }

    private Path writeCopy(Path source, Path copy) {
        try (OutputStream out = Files.newOutputStream(copy, StandardOpenOption.WRITE)) {
            if (source.equals(STANDARD_INPUT)) {
                transferWithinLimit(source, invocation.in(), out);
            } else {
                try (InputStream in = new FileInputStream(source.toFile())) {
                    transferWithinLimit(source, in, out);
                }
            }
            return copy;
        } catch (IOException failure) {
            throw new BadInput(
                    source + " cannot be copied to a temporary file (" + failure.getMessage() + ")", failure);
        }
    }

    private void transferWithinLimit(Path source, InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long byteCount = 0;
        for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
            byteCount += length;
            if (byteCount > maxBytes) {
                throw new BadInput(source + " is over the limit for a stream, which is the heap's " + (maxBytes >> 20)
                        + " MB; give a file, or raise -Xmx in JAVA_OPTS");
            }
            out.write(buffer, 0, length);
        }
        if (byteCount == 0) {
            throw new BadInput(source + " is empty; check the command that writes to it");
        }
    }

    @Override
    public synchronized void close() {
        for (Path path : temporaryPaths) {
            try {
                Files.deleteIfExists(path);
            } catch (IOException failure) {
                invocation.err().println("warning: a temporary copy of the input was not deleted: " + failure);
            }
        }
    }
}
