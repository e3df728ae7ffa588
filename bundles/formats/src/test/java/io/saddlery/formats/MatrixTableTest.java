package io.saddlery.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.saddlery.api.BadInput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixTableTest extends TempFiles {
    private static final double[][] CLEAN = {{3, -1.5, 1200}, {0.25, 2, -4}};

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3,-1.5,1200~0.25,2,-4",
                "\ufeff3,-1.5,1200\r~\r~0.25,2,-4\r~,,\r~",
                "3,-1.5,1200,\r0.25,2,-4,\r",
                "3;-1,5;1.200~0,25;2;-4",
                "3;-1,5;1\u00a0200,0~0,25;2;-4",
                "3\t-1.5\t1,200~.25\t+2\t-4.",
                "   3  -1.5 1.2E+3~0.25 \t 2    -4 ",
                "3 -1,5 1200~0,25 2 -4",
                "3|−1.5|$1200~25%|4/2|-4",
                "\"3\", \"-1.5\", \"1,200.0\"~\"0.25\", \"2\", \"-4\"",
                "\"3\",\"-1,5\",\"1200\"~\"0,25\",\"2\",\"-4\"",
                "Payoffs~Rows,2~~3,-1.5,1200~0.25,2,-4",
                "# by numpy, 2 rows~3 -1.5 1200~# more~0.25 2 -4",
                "[[ 3.0e+00 -1.5e+00\n   1.2e+03]\n [ 2.5e-01  2.0e+00 -4.0e+00]]",
                "array([[3, -1.5, 1200],~       [0.25, 2, -4]], dtype=float32)",
                "[[3, -1.5, 1200], [0.25, 2, -4]]",
                "[3 -1.5 1200; 0.25 2 -4]",
                "\"3,-3\",\"(-1.5, 1.5)\",\"1200,-1200\"~\"0.25,-0.25\",\"2,-2\",\"-4,4\"",
                "sep=;~3;-1.5;1200~0.25;2;-4"
            })
    void readsEverySpellingOfOneMatrix(String text) {
        LabelledMatrix read = MatrixFiles.read(writeFile("m.csv", text));
        assertThat(toDense(read.matrix())).isDeepEqualTo(CLEAN);
        assertThat(read.rowLabels()).isEmpty();
        assertThat(read.columnLabels()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            bot,a,b,c~p,3,-1.5,1200~q,0.25,2,-4 ! [p, q] ! [a, b, c]
            My game~,a,b,c~=1+1,3,-1.5,1200~</script>,0.25,2,-4 ! [=1+1, </script>] ! [a, b, c]
            Unnamed: 0,a,b,c~0,3,-1.5,1200~1,0.25,2,-4 ! [0, 1] ! [a, b, c]
            bid,1,2,5~10,3,-1.5,1200~20,0.25,2,-4 ! [10, 20] ! [1, 2, 5]
            "","a","b","c"~"# 1",3,-1.5,1200~"q",0.25,2,-4 ! [# 1, q] ! [a, b, c]
            a,b,c,name~3,-1.5,1200,p~0.25,2,-4,q ! [p, q] ! [a, b, c]
            p,a,3~q,b,2~p,b,-1.5~p,c,1200~q,a,0.25~q,c,-4~p,a,3 ! [p, q] ! [a, b, c]
            col,row,v~7,1,3~8,1,-1.5~9,1,1200~7,2,0.25~8,2,2~9,2,-4 ! [1, 2] ! [7, 8, 9]
            a,b,c~3,-1.5,1200~0.25,2,-4 ! [] ! [a, b, c]
            #1,3,-1.5,1200~"x;y, z",0.25,2,-4 ! [#1, x;y, z] ! []
            ,0,1,2~0,3,-1.5,1200~1,0.25,2,-4 ! [0, 1] ! [0, 1, 2]
            row\\col,1,2,3~p,3,-1.5,1200~q,0.25,2,-4 ! [p, q] ! [1, 2, 3]
            "V1" "V 2" "V3"~"1" 3 -1.5 1200~"2" 0.25 2 -4 ! [1, 2] ! [V1, V 2, V3]
            """)
    void keepsLabels(String text, String rows, String columns) {
        LabelledMatrix read = MatrixFiles.read(writeFile("m.csv", text));
        assertThat(toDense(read.matrix())).isDeepEqualTo(CLEAN);
        assertThat(read.rowLabels()).hasToString(rows);
        assertThat(read.columnLabels()).hasToString(columns);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            1,2,3~~4,5 ! line 3: this row has 2 cells where line 1 has 3
            1,2~3,4,5~6,7,8 ! line 2: this row has 3 cells where line 1 has 2
            p,1~q,1,2~r,3,4 ! line 2: this row has 3 cells
            a,b,c~1,2~3,4 ! line 2: this row has 2 cells where line 1 has 3
            nan,2~3,4 ! line 1: "nan" in column 1
            nan,nan~3,4 ! line 1: "nan" in column 1
            1,x~3,4 ! line 1: "x" in column 2
            1,2~3,1e999 ! line 2: "1e999" in column 2
            1,2~3,4d ! line 2: "4d" in column 2
            1,2~3, ! line 2: column 2 is empty
            ,-1,2~0,2,-4 ! line 1: column 1 is empty
            x,2~3,4~5,6 ! line 1: "x" in column 1
            1;1,234~2;3 ! unclear whether "1,234"
            1,2~3,"4 ! quoted cell
            no,up,left,down~1,0,1,2~2,5,0,1~3,1,1,0 ! set 'labels'
            price,a,b,c~100,3,0,2~200,1,4,5 ! set 'labels'
            0,0.5,0.2~1,0.1,0.7~2,0.3,0.9~3,0.6,0.1 ! set 'labels'
            1,2,3~0.5,0.7,0.2~0.3,0.5,0.6 ! set 'header'
            0,1,2~-4,-1,-3~-1,-2,-5 ! set 'header'
            10,20,50~0.5,0.7,0.2~0.3,0.5,0.6 ! set 'header'
            name,1,2,3,4~p,0,4,1,2~q,5,0,1,1 ! set 'header'
            1,1,4~1,2,1~2,1,1~2,2,2 ! set 'layout'
            u,l,4~u,r,1~d,l,1 ! the pair ("d", "r") is missing
            row,col,value~1,1,4~1,2,1~2,2,1 ! the pair ("2", "1") is missing
            u,l,4~u,l,5 ! line 2: the pair ("u", "l") has another payoff on line 1
            ,l,r~u,"4,1","1,4"~d,"1,4","2,3" ! set 'decimal'
            "4,-4","1,-1"~"0,0","2,-1" ! line 2: the game is not constant-sum
            [[1 2 ... 4]~ [5 6 ... 8]] ! "..." in column 3
            [[1 2]~ [3 4 ! ends inside a bracket
            a,1,2~b,3,4~Total,4,6 ! is a total
            a,b ! no row of numbers
            """)
    void rejectsWithLocationAndCause(String text, String message) {
        assertThatThrownBy(() -> MatrixFiles.read(writeFile("m.csv", text)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            1,2,3~4,5,6~7,8,9 ! 3 ! 3
            0,1~1,0 ! 2 ! 2
            0,1,2~1,0,1~2,1,0 ! 3 ! 3
            1,2~3,4~5,0 ! 3 ! 2
            0,-1,1~1,0,-1~-1,1,0 ! 3 ! 3
            day,night~1,0~0,1 ! 2 ! 2
            left,middle,right~1,2,3~4,5,6 ! 2 ! 3
            c0,c1,c2,c3~1,0,4,2~2,7,1,1~3,1,0,5 ! 3 ! 4
            0,1,2~0.5,0.7,0.2~0.3,0.5,0.6 ! 2 ! 3
            """)
    void readsRegularPayoffsWithoutOptions(String text, int rowCount, int columnCount) {
        assertThat(readMatrix(writeFile("m.csv", text))).hasDimensions(rowCount, columnCount);
    }

    @Test
    void resolvesAmbiguousLayoutsByOption() {
        Path file = writeFile("m.csv", "1,2,3~1,1,4~1,2,1~2,1,1~2,2,2");
        assertThat(readWith(file, false, false, MatrixFiles.Layout.TABLE)).hasDimensions(5, 3);
        assertThat(readWith(file, true, true, MatrixFiles.Layout.TABLE)).hasDimensions(4, 2);
        assertThat(readWith(file, true, false, MatrixFiles.Layout.TRIPLES))
                .isDeepEqualTo(new double[][] {{4, 1}, {1, 2}});
        Path pairs = writeFile("p.csv", "\"4,1\",\"1,4\"~\"1,4\",\"2,3\"");
        assertThat(toDense(MatrixFiles.read(pairs, DecimalMark.POINT, 1).matrix())[1])
                .containsExactly(1, 2);
        assertThat(toDense(MatrixFiles.read(pairs, DecimalMark.COMMA, 1).matrix())[1])
                .containsExactly(1.4, 2.3);
    }

    private static double[][] readWith(Path file, boolean hasHeader, boolean hasLabels, MatrixFiles.Layout layout) {
        MatrixFiles.Options options = new MatrixFiles.Options(
                DecimalMark.AUTO,
                Optional.of(hasHeader),
                Optional.of(hasLabels),
                Optional.of(layout),
                Optional.empty());
        return toDense(MatrixFiles.read(file, options, 1).matrix());
    }

    @Test
    void readsRandomPayoffsWithoutOptions() {
        SplittableRandom random = new SplittableRandom(5);
        for (int trial = 0; trial < 200; trial++) {
            double[][] expected = new double[1 + random.nextInt(8)][];
            int columnCount = 1 + random.nextInt(8);
            Arrays.setAll(expected, _ -> random.doubles(columnCount, -9, 9).toArray());
            String text = Arrays.stream(expected)
                    .map(row -> Arrays.toString(row).replaceAll("[\\[\\]]", ""))
                    .collect(Collectors.joining("~"));
            assertThat(readMatrix(writeFile("m.csv", text))).as(text).isDeepEqualTo(expected);
        }
    }

    @Test
    void resolvesAmbiguousNumbersByDecimalOption() {
        Path file = writeFile("m.csv", "1;1,234");
        assertThat(toDense(MatrixFiles.read(file, DecimalMark.COMMA, 1).matrix())[0])
                .containsExactly(1, 1.234);
        assertThat(toDense(MatrixFiles.read(file, DecimalMark.POINT, 1).matrix())[0])
                .containsExactly(1, 1234);
    }

    @Test
    void readsOneCellOneRowOneColumnAndUtf16() {
        assertThat(readMatrix(writeFile("m.csv", "7"))).isDeepEqualTo(new double[][] {{7}});
        assertThat(readMatrix(writeFile("m.csv", "7,8"))).isDeepEqualTo(new double[][] {{7, 8}});
        assertThat(readMatrix(writeFile("m.csv", "7~8"))).isDeepEqualTo(new double[][] {{7}, {8}});
        assertThat(readMatrix(writeFile("m.txt", "7\t8\r\n".getBytes(StandardCharsets.UTF_16))))
                .isDeepEqualTo(new double[][] {{7, 8}});
    }

    @Test
    void readsLargeFilesInPartsWithLineNumbers() {
        SplittableRandom random = new SplittableRandom(3);
        double[][] entries = new double[500][];
        StringBuilder text = new StringBuilder("A title\r\n");
        for (int i = 0; i < entries.length; i++) {
            entries[i] = random.doubles(500, -1, 1)
                    .map(u -> Math.scalb(u, random.nextInt(-40, 40)))
                    .toArray();
            text.append("row ").append(i);
            Arrays.stream(entries[i]).forEach(entry -> text.append(',').append(entry));
            text.append("\r\n");
        }
        LabelledMatrix read = MatrixFiles.read(writeFile("m.csv", text.toString()), DecimalMark.AUTO, 2);
        assertThat(Arrays.deepEquals(toDense(read.matrix()), entries)).isTrue();
        assertThat(read.rowLabels()).hasSize(500).endsWith("row 499");
        assertThatThrownBy(() -> MatrixFiles.read(writeFile("m.csv", text + "last,1"), DecimalMark.AUTO, 2))
                .hasMessageContaining("line 502");
    }
}
