package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that NumPy, SciPy, pandas and openpyxl wrote. */
class BinaryFormatsTest extends TempFiles {
    private static final double[][] MATRIX = {{3, 0, 1200}, {0.25, 2, 0}};

    @ParameterizedTest
    @ValueSource(
            strings = {
                "csr.npz",
                "csc.npz",
                "coo.npz",
                "dia.npz",
                "dense.npz",
                "matrix.npy.gz",
                "matrix.csv.gz",
                "matrix.zip",
                "numbered.parquet",
                "indexed.parquet",
                "matrix.xlsx"
            })
    void readsTheSameMatrix(String name) {
        assertThat(readMatrix(findResource(name))).isDeepEqualTo(MATRIX);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tokyo.parquet", "long.parquet", "fields.parquet", "notes.xlsx", "merged.xlsx"})
    void readsTheSamePrices(String name) {
        PriceHistory history = PriceFilesTest.readPrices(findResource(name));
        assertThat(history.assets()).containsExactly("a", "b");
        assertThat(history.dates()).containsExactly("2024-01-12", "2024-01-15", "2024-02-01");
        assertThat(history.relatives()).isDeepEqualTo(new double[][] {{1.5, 0.75}, {1.25, 1.25}});
    }

    @Test
    void requiresSheetWhereSeveralHoldTables() {
        assertThatThrownBy(() -> readMatrix(findResource("two.npz")))
                .hasMessageContaining("set 'sheet' to one of \"a\", \"b\"");
        MatrixFiles.Options second = new MatrixFiles.Options(
                DecimalMark.AUTO, Optional.empty(), Optional.empty(), Optional.empty(), Optional.of("2"));
        assertThat(toDense(MatrixFiles.read(findResource("two.npz"), second, 1).matrix()))
                .isDeepEqualTo(MATRIX);
        assertThatThrownBy(() -> PriceFilesTest.readPrices(findResource("two.xlsx")))
                .hasMessageContaining("set 'sheet' to one of \"Old\", \"New\"");
        assertThat(PriceFilesTest.read(findResource("two.xlsx"), "sheet=new").relatives()[0])
                .containsExactly(1.5, 0.75);
    }

    @ParameterizedTest
    @ValueSource(strings = {"matrix.xlsx", "indexed.parquet", "matrix.csv.gz", "csr.npz"})
    void rejectsTruncatedFiles(String name) {
        byte[] bytes = readResource(name);
        for (int length : new int[] {bytes.length / 2, bytes.length - 1}) {
            Path file = writeFile(name, Arrays.copyOf(bytes, length));
            assertThatThrownBy(() -> readMatrix(file))
                    .isInstanceOf(BadInput.class)
                    .hasMessageStartingWith(name);
        }
    }

    /** Concatenated gzip members decompress to their concatenation, which here has 20 GB. */
    @Test
    void rejectsCompressedContentPastTheLimit() throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(member)) {
            out.write("0,0\n".repeat(1 << 20).getBytes(StandardCharsets.US_ASCII));
        }
        Path file = directory.resolve("large.csv.gz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i < 5000; i++) {
                member.writeTo(out);
            }
        }
        assertThatThrownBy(() -> readMatrix(file)).hasMessageContaining("the limit is 16 GB");
    }
}
