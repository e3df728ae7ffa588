package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import io.saddlery.api.Matrix;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatrixFormatsTest extends TempFiles {
    private static final String GAME = "NFG 1 R \"\" { \"a\" \"b\" } ";

    @ParameterizedTest
    @CsvSource({
        "<f8, 000000000000f8bf, -1.5",
        ">f8, bff8000000000000, -1.5",
        "<f4, 0000c0bf, -1.5",
        ">f2, be00, -1.5",
        "<f2, 0100, 5.9604644775390625e-8",
        "|i1, fe, -2",
        "|u1, fe, 254",
        "|b1, 01, 1",
        ">i2, fffe, -2",
        "<u2, feff, 65534",
        "<i4, feffffff, -2",
        ">u4, fffffffe, 4294967294",
        ">i8, fffffffffffffffe, -2",
        "<u8, 0000000000000080, 9223372036854775808"
    })
    void readsEachNumpyType(String type, String hex, double value) {
        assertThat(readMatrix(writeFile(
                        "m.npy", buildNpy(type, false, "(1, 1)", HexFormat.of().parseHex(hex))))[0])
                .containsExactly(value);
    }

    @Test
    void readsBothNumpyOrdersInBlocksAndParts() {
        int rows = 1501;
        int columns = 1403;
        ByteBuffer data = ByteBuffer.allocate(8 * rows * columns);
        IntStream.range(0, rows * columns).forEach(data::putDouble);
        for (boolean fortran : List.of(false, true)) {
            double[][] read = readMatrix(
                    writeFile("m", buildNpy(">f8", fortran, "(" + rows + ", " + columns + ")", data.array())));
            assertThat(IntStream.range(0, rows * columns)
                            .allMatch(k -> k == (fortran ? read[k % rows][k / rows] : read[k / columns][k % columns])))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            <f8 ! (100000, 100000) ! 100000 x 100000 entries, which need 75 GB, but the file holds 8 bytes
            <f8 ! (99999999999999999999, 2) ! but the file holds 8 bytes
            <f8 ! (1,) ! an array of two dimensions
            <c8 ! (1, 1) ! real numbers
            |O ! (1, 1) ! real numbers
            >f4 ! (2, 1) ! row 2, column 1 is NaN
            """)
    void rejectsNumpyFilesThatAreNotMatrices(String type, String shape, String message) {
        Path file =
                writeFile("m.npy", buildNpy(type, false, shape, HexFormat.of().parseHex("000000007fc00000")));
        assertThatThrownBy(() -> MatrixFiles.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            array real general~% a "comment~2 3~1~2~3~4~5~6 ! [[1.0, 3.0, 5.0], [2.0, 4.0, 6.0]]
            array integer symmetric~2 2~1~2~3 ! [[1.0, 2.0], [2.0, 3.0]]
            array real skew-symmetric~2 2~4 ! [[0.0, -4.0], [4.0, 0.0]]
            coordinate real general~2 3 4~2 3 1~1 2 5~2 1 -1~2 3 0.5 ! [[0.0, 5.0, 0.0], [-1.0, 0.0, 1.5]]
            coordinate pattern symmetric~2 2 2~1 1~2 1 ! [[1.0, 1.0], [1.0, 0.0]]
            Coordinate Real Skew-Symmetric~2 2 1~2 1 3 ! [[0.0, -3.0], [3.0, 0.0]]
            coordinate real general~1 2 0 ! [[0.0, 0.0]]
            """)
    void readsMatrixMarket(String text, String expected) {
        Matrix matrix = MatrixFiles.read(writeFile("m", "%%MatrixMarket matrix " + text))
                .matrix();
        assertThat(Arrays.deepToString(toDense(matrix))).isEqualTo(expected);
        assertThat(matrix).isInstanceOf(text.startsWith("array") ? Matrix.Dense.class : Matrix.Sparse.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            array real general~100000 100000~1 ! 10000000000 entries, which need 75 GB
            coordinate real general~2000000000 2 1~1 1 1 ! from 1 to 10000000
            coordinate real general~2 2 2~1 1 1 ! declares 2 entries, but the file ends after 1
            coordinate real general~2 2 1~1 1 1~2 2 1 ! line 4: the header declares 1 entries
            coordinate real general~2 2 1~0 1 1 ! line 3: the row is "0"
            coordinate real general~2 2 1~1 1 nan ! line 3: "nan"
            coordinate real symmetric~2 2 2~1 2 1~2 1 1 ! lists both
            coordinate real skew-symmetric~2 2 1~1 1 1 ! diagonal
            coordinate complex general~1 1 1~1 1 1 1 ! banner
            """)
    void rejectsBrokenMatrixMarket(String text, String message) {
        Path file = writeFile("m.mtx", "%%MatrixMarket matrix " + text);
        assertThatThrownBy(() -> MatrixFiles.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void readsBothGambitFormsWithTheFirstPlayerFastest() {
        double[][] expected = {{0.5, 0.1, 0}, {-1.0 / 3, 0.5, 2}};
        assertThat(readMatrix(writeFile("g", GAME + "{ 2 3 }~1/2 1/2 -1/3 4/3 0.1 0.9 .5 2/4 0 1 2e0 -1")))
                .isDeepEqualTo(expected);
        LabelledMatrix outcomes = MatrixFiles.read(writeFile("g", GAME + """
                { { "u" "\\"d\\"" } { "l" "{m}" "r" } } "note"
                { { "" 1/2, -1/2 } { "" -1/3 1/3 } { "" 0.1, -0.1 } { "" 2, -2 } { "unused" 9, 9 } }
                1 2 3 1 0 4"""));
        assertThat(toDense(outcomes.matrix())).isDeepEqualTo(expected);
        assertThat(outcomes.rowLabels()).containsExactly("u", "\"d\"");
        assertThat(outcomes.columnLabels()).containsExactly("l", "{m}", "r");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            { 1 2 }~1 0~1 1e-30 ! line 3: the game is not constant-sum
            { 2 2 }~1 -1 2 ! line 2: a 2 x 2 game needs 8 payoffs, but the file has 3
            { 1 1 }~1 -1 2 -2 ! needs 2 payoffs, but the file has 4
            { 1 1 }~1/0 1 ! "1/0" is not a finite number
            { 1 1 }~1e-999999999 1 ! is not a finite number
            { 1 1 } { { "" 1 -1 } } 2 ! an outcome's number up to 1
            { 0 1 } ! 0 x 1
            { 1000000 1000000 } 1 -1 ! (7451 GB in memory) needs a heap
            """)
    void rejectsBrokenGambitGames(String text, String message) {
        assertThatThrownBy(() -> MatrixFiles.read(writeFile("g.nfg", GAME + text)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void readsRealGames() {
        assertThat(readMatrix(findSharedFile("games/made_rational_outcome.nfg")))
                .isDeepEqualTo(readMatrix(findSharedFile("games/made_rational_payoff.nfg")));
        assertThat(readMatrix(findSharedFile("games/soccer.txt"))[1])
                .hasSize(10)
                .startsWith(0.56325243, 0.5);
        LabelledMatrix bots = MatrixFiles.read(findSharedFile("games/rrps_43x43.csv"));
        assertThat(bots.rowLabels()).hasSize(43).isEqualTo(bots.columnLabels());
        assertThatThrownBy(() -> MatrixFiles.read(findSharedFile("games/2x2x2.nfg")))
                .hasMessageContaining("3 players");
    }
}
