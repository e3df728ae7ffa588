package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Damaged files give a valid matrix or a one-line error. Set saddlery.fuzz for more trials. */
class FuzzTest extends TempFiles {
    private static final List<String> FRAGMENTS = List.of(
            "{",
            "}",
            "\"",
            "\\",
            "\n",
            " ",
            ",",
            ":",
            "/",
            "-",
            ".",
            "0",
            "9",
            "e",
            "e999",
            "99999999999",
            "nan",
            "%",
            "#",
            "\0",
            "\t",
            ";",
            "\r");

    private static final Map<String, String> TEXTS = new TreeMap<>(Map.of(
            "payoffs.nfg", "NFG 1 R \"t\" { \"a\" \"b\" } { 2 2 }\n1/2 -1/2 3 -3 0.5 -0.5 7 -7\n",
            "outcomes.nfg",
                    "NFG 1 R \"\" { \"\" \"\" } { { \"u\" \"d\" } { \"l\" } } \"\" { { \"\" 1, -1 } { \"\" 2/3, -2/3 } } 2 0",
            "sparse.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n1 1 2.5\n3 1 -1\n3 2 4\n",
            "array.mtx", "%%MatrixMarket matrix array real general\n2 2\n1\n2.5\n-3\n4\n",
            "matrix.csv", "Title\n,a,b\np,1,2.5\nq,-3,4\n",
            "samples.svm", "+1 1:0.5 3:-1\n-1 2:4 # note\n+1 qid:2 3:1\n",
            "samples.csv", "a,b,label\n1,2,x\n3,4,y\n",
            "edges.csv", "from,to,weight\ns,a,1\na,t,2\n",
            "prices.csv", "Date,Open,Close\n13/01/2024,1,2\n2024-01-15 10:00+01:00,2,3\n16 Jan 2024,3,4\n",
            "prices-wide.csv", "day,a,b\n1,1,2\n2,2,3\n3,3,4\n"));

    @Test
    void readsOrRejectsDamagedFiles() {
        SplittableRandom random = new SplittableRandom(9);
        Map<String, byte[]> files = new TreeMap<>(Map.of("matrix.npy", buildNpy("<i2", true, "(2, 3)", new byte[12])));
        files.put("triples.txt", "('u', 'l', 4.0)\n('d', 'l', np.float64(2))\n".getBytes(StandardCharsets.UTF_8));
        files.put("printed.txt", "[[ 0. -2.\n  1.]\n [ 2.  0. -3.]]\n".getBytes(StandardCharsets.UTF_8));
        files.put("pairs.csv", ",l,r\nu,\"4,-4\",\"1,-1\"\nd,\"0,0\",\"2,-2\"\n".getBytes(StandardCharsets.UTF_8));
        files.put(
                "prices-long.csv",
                "d,time,id,close,split\n20240102,9:30,a,8,0\n20240102,9:30,b,9,0\n20240103,9:30,a,4,2\n20240103,9:30,b,9,0\n"
                        .getBytes(StandardCharsets.UTF_8));
        for (String name : List.of("csr.npz", "coo.npz", "dia.npz", "dense.npz", "matrix.npy.gz", "matrix.csv.gz")) {
            files.put(name, readResource(name));
        }
        TEXTS.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        files.forEach((name, bytes) -> {
            int trials = Integer.getInteger("saddlery.fuzz", 300);
            int rejectedCount = 0;
            read(writeFile(name, bytes));
            for (int trial = 0; trial < trials; trial++) {
                String damaged = mutate(new String(bytes, StandardCharsets.ISO_8859_1), random);
                try {
                    read(writeFile(name, damaged.getBytes(StandardCharsets.ISO_8859_1)));
                } catch (BadInput error) {
                    assertThat(error.getMessage())
                            .as(damaged)
                            .startsWith(name)
                            .doesNotContain("\n")
                            .hasSizeLessThan(400);
                    rejectedCount++;
                } catch (RuntimeException crash) {
                    throw new AssertionError(name + ": " + damaged, crash);
                }
            }
            assertThat(rejectedCount).as(name).isBetween(trials / 10, name.endsWith("z") ? trials : trials - 1);
        });
    }

    /** Formats that declare their length must notice every loss of a whole entry. */
    @Test
    void rejectsTruncatedFiles() {
        for (String name : List.of("payoffs.nfg", "outcomes.nfg", "sparse.mtx", "array.mtx")) {
            String text = TEXTS.get(name).strip();
            for (int length = 0; length < text.length(); length++) {
                Path file = writeFile(name, text.substring(0, length));
                assertThatThrownBy(() -> MatrixFiles.read(file))
                        .as(name + length)
                        .isInstanceOf(BadInput.class);
            }
        }
    }

    private static String mutate(String text, SplittableRandom random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int index = random.nextInt(damaged.length() + 1);
            String fragment = random.nextInt(4) == 0
                    ? String.valueOf((char) random.nextInt(256))
                    : FRAGMENTS.get(random.nextInt(FRAGMENTS.size()));
            damaged.replace(
                    index,
                    index + random.nextInt(random.nextInt(8) == 0 ? 30 : 2),
                    random.nextInt(5) == 0 ? "" : fragment);
        }
        return damaged.toString();
    }

    private static void read(Path file) {
        String name = file.getFileName().toString();
        if (name.startsWith("prices")) {
            requireValid(new Matrix.Dense(
                    PriceFiles.read(List.of(file), PriceFiles.Quantity.PRICES, PriceFiles.Options.DEFAULT)
                            .relatives()));
        } else if (name.startsWith("edges")) {
            requireValid(new Matrix.Dense(new double[][] {EdgeList.read(file).weights()}));
        } else {
            requireValid(
                    name.startsWith("samples")
                            ? Samples.read(file).features()
                            : MatrixFiles.read(file).matrix());
        }
    }

    private static void requireValid(Matrix matrix) {
        assertThat(Math.min(matrix.rows(), matrix.columns())).isPositive();
        if ((long) matrix.rows() * matrix.columns() < 1_000_000) {
            assertThat(Arrays.stream(toDense(matrix))
                            .allMatch(row -> row.length == matrix.columns()
                                    && Arrays.stream(row).allMatch(Double::isFinite)))
                    .isTrue();
        }
    }
}
