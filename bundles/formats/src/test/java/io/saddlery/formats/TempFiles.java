package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.saddlery.api.Matrix;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Writes and finds the files that a test reads. */
abstract class TempFiles {
    @TempDir
    Path directory;

    static Path findSharedFile(String name) {
        Path file = Path.of(System.getProperty("saddlery.checkout"), "../shared/data", name);
        assumeTrue(Files.exists(file));
        return file;
    }

    /** Writes the text with each ~ as a line end. */
    Path writeFile(String name, String text) {
        return writeFile(name, text.replace('~', '\n').getBytes(StandardCharsets.UTF_8));
    }

    Path writeFile(String name, byte[] bytes) {
        try {
            return Files.write(directory.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a file that NumPy, SciPy or pandas wrote. */
    static Path findResource(String name) {
        return Path.of("src/test/resources", name);
    }

    static byte[] readResource(String name) {
        try {
            return Files.readAllBytes(findResource(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double[][] toDense(Matrix matrix) {
        if (!(matrix instanceof Matrix.Sparse sparse)) {
            return ((Matrix.Dense) matrix).entries();
        }
        double[][] entries = new double[sparse.rows()][sparse.columns()];
        for (int i = 0; i < entries.length; i++) {
            for (int k = sparse.starts()[i]; k < sparse.starts()[i + 1]; k++) {
                assertThat(k == sparse.starts()[i] || sparse.indices()[k - 1] < sparse.indices()[k])
                        .isTrue();
                entries[i][sparse.indices()[k]] = sparse.values()[k];
            }
        }
        return entries;
    }

    static double[][] readMatrix(Path file) {
        return toDense(MatrixFiles.read(file).matrix());
    }

    static byte[] buildNpy(String type, boolean fortran, String shape, byte[] data) {
        String header = "{'descr': '" + type + "', 'fortran_order': " + (fortran ? "True" : "False") + ", 'shape': "
                + shape + ", }\n";
        return ByteBuffer.allocate(10 + header.length() + data.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length())
                .put(header.getBytes(StandardCharsets.ISO_8859_1))
                .put(data)
                .array();
    }
}
