package io.saddlery.engine.experiment;

import io.saddlery.api.BadInput;
import io.saddlery.engine.text.NameSuggester;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Resolves and records the files that an experiment reads. */
public final class Inputs {
    private final Function<String, Path> resolver;
    private final UnaryOperator<Path> sourceResolver;
    private final Map<String, Path> files = new ConcurrentHashMap<>();

    /** {@code resolver} maps a file's name in the experiment to its path, and {@code sourceResolver} a copy to its source. */
    public Inputs(Function<String, Path> resolver, UnaryOperator<Path> sourceResolver) {
        this.sourceResolver = sourceResolver;
        this.resolver = resolver;
    }

    public Path resolveFile(String name) {
        Path file;
        try {
            file = resolver.apply(name).normalize();
        } catch (InvalidPathException e) {
            throw new BadInput(NameSuggester.quote(name) + " is not a path", e);
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInput("there is no file " + file + "; paths are relative to the experiment file");
        }
        files.put(name, file);
        return file;
    }

    /** Returns the files found so far, by the names that the experiment gives them. */
    public Map<String, Path> getFiles() {
        return new TreeMap<>(files);
    }

    /** Returns the path that results record for a file. */
    public Path findSource(Path file) {
        return sourceResolver.apply(file);
    }

    public static String computeSha256(Path file) {
        MessageDigest digest = createDigest();
        try (OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            Files.copy(file, sink);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be read: " + e.getMessage(), e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest createDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
