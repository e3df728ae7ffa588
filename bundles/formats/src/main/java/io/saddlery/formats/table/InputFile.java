package io.saddlery.formats.table;

import io.saddlery.api.BadInput;
import io.saddlery.numerics.matrix.MemoryCheck;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The bytes of a plain file, a gzip file or a zip entry, with the size limits and error messages of every reader. */
public final class InputFile {
    /** The maximum number of rows or columns of a dense matrix, and of cells in a line. */
    public static final int MAX_DENSE_SIDE = 1_000_000;

    public static final int MAX_SPARSE_SIDE = 10_000_000;

    /** An array's header and the reference to it. */
    public static final int ARRAY_OVERHEAD_BYTES = 24;

    private static final long MAX_BYTES = 16L << 30;
    private static final int SIGNATURE_BYTES = 24;

    private final Path path;
    private final String name;
    private final ByteSource source;
    private final String signature;

    private InputFile(Path path, String name, ByteSource source) throws IOException {
        this.path = path;
        this.name = name;
        this.source = source;
        try (InputStream in = source.open()) {
            signature =
                    new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
        }
        if (signature.isEmpty()) {
            throw createError("the file is empty; save it again");
        }
        requireSizeLimit(source.size());
    }

    /** Opens a file. A gzip file, or a zip archive of one table, stands for its content. */
    public static InputFile of(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new BadInput(path + (Files.exists(path) ? " is not a file" : " does not exist") + "; check the path");
        }
        String name = String.valueOf(path.getFileName());
        try {
            InputFile file = new InputFile(path, name, new ByteSource.Plain(path, Files.size(path)));
            if (file.signature.startsWith("\u001f\u008b")) {
                return new InputFile(path, name, ByteSource.Gzip.of(path));
            }
            List<String> entries = file.listEntries();
            return entries.size() == 1 ? file.openEntry(entries.getFirst()) : file;
        } catch (IOException failure) {
            throw createReadError(name, failure);
        }
    }

    /** Returns the names of the files in a zip archive, and nothing for any other file. */
    public List<String> listEntries() {
        if (!isPlain() || !signature.startsWith("pk\3\4")) {
            return List.of();
        }
        try (ZipFile archive = new ZipFile(path.toFile())) {
            requireSizeLimit(archive.stream().mapToLong(ZipEntry::getSize).sum());
            return archive.stream()
                    .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("__MACOSX/"))
                    .map(ZipEntry::getName)
                    .toList();
        } catch (IOException failure) {
            throw createReadError(failure);
        }
    }

    /** Opens one of {@link #listEntries}. */
    public InputFile openEntry(String entry) {
        try {
            return new InputFile(path, name, ByteSource.Entry.of(path, entry));
        } catch (IOException failure) {
            throw createReadError(failure);
        }
    }

    public InputStream open() {
        try {
            return source.open();
        } catch (IOException failure) {
            throw createReadError(failure);
        }
    }

    public Path getPath() {
        return path;
    }

    public String getName() {
        return name;
    }

    /** Returns the name without its extensions, which names the asset of a one-asset download. */
    public String getBaseName() {
        return name.replaceFirst("(?i)(\\.(csv|tsv|txt)\\.(gz|zip)|\\.[^.]*)$", "");
    }

    /** Returns the decompressed size in bytes, which is an estimate for a large gzip file. */
    public long getSize() {
        return source.size();
    }

    public boolean isSizeExact() {
        return !(source instanceof ByteSource.Gzip gzip) || gzip.isSizeExact();
    }

    /** Returns whether the bytes lie uncompressed at {@link #getPath}, so that parts can be read in parallel. */
    public boolean isPlain() {
        return source instanceof ByteSource.Plain;
    }

    /** Returns whether the content starts with a lower-case signature, after at most a byte-order mark. */
    public boolean hasSignature(String expected) {
        return signature.startsWith(expected) || signature.startsWith("\u00ef\u00bb\u00bf" + expected);
    }

    public boolean matchesFormat(String expectedSignature, String extension) {
        String lowerName = name.toLowerCase(Locale.ROOT);
        return hasSignature(expectedSignature)
                || lowerName.endsWith(extension)
                || lowerName.endsWith(extension + ".gz");
    }

    public BadInput createError(String problem) {
        return new BadInput(name + ": " + problem);
    }

    public BadInput createError(long line, String problem) {
        return new BadInput(name + ", line " + line + ": " + problem);
    }

    /** Reports a failure of the file system, or of a library that decodes the file. */
    public BadInput createReadError(Exception cause) {
        return createReadError(name, cause);
    }

    private static BadInput createReadError(String name, Exception cause) {
        String reason = switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case EOFException _ -> "it is truncated";
            default ->
                Objects.requireNonNullElse(cause.getMessage(), "it is damaged")
                        .lines()
                        .findFirst()
                        .orElse("");
        };
        return new BadInput(
                name + " cannot be read (" + reason.substring(0, Math.min(reason.length(), 200)) + "); check the file",
                cause);
    }

    void requireSizeLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw createError("the content has " + Messages.formatBytes((double) bytes) + ", and the limit is "
                    + Messages.formatBytes(MAX_BYTES));
        }
    }

    /** Rejects data that the heap cannot hold, before any of it is allocated. */
    public void requireMemory(String description, double bytes) {
        MemoryCheck.requireBytes(
                bytes, name + ": reading " + description + " (" + Messages.formatBytes(bytes) + " in memory)");
    }

    public void requireDenseSize(double rowCount, double columnCount) {
        String shape = (long) rowCount + " x " + (long) columnCount + " entries";
        if (Math.min(rowCount, columnCount) < 1) {
            throw createError("the matrix has " + shape + ", but needs at least one row and one column");
        }
        requireMemory(shape, rowCount * (8 * columnCount + ARRAY_OVERHEAD_BYTES));
        if (Math.max(rowCount, columnCount) > MAX_DENSE_SIDE) {
            throw createError("the matrix has " + shape + ", and the limit is " + MAX_DENSE_SIDE + " rows or columns");
        }
    }
}
