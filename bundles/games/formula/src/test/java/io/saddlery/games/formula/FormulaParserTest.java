package io.saddlery.games.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.game.Payoff;
import io.saddlery.api.theory.Property;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaParserTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-x^2 | -9",
                "(-x)^2 | 9",
                "2^x^2 | 512",
                "2^-y | 0.25",
                "x - y - 1 | 0",
                "12/x/y | 2",
                "x**y | 9",
                "2*-x | -6",
                "1e1*.5 + 2. | 7",
                "x1*y1 − t | -43",
                "max(x, y, 4) + min(x, y) | 6",
                "floor(t/49) | 1",
                "mod(t, 5) + (-1)^t | 3",
                "sqrt(x^2 + 16) | 5",
                "ln(e) + cos(pi) | 0",
                "(x-3)*log(x-3) | 0",
                "tan(pi/4*(x-y)) | 1",
                "cosh(y)^2 - sinh(y)^2 | 1",
                "sign(1 - t)*abs(y - x) | -1",
                "pow(y, x) | 8"
            })
    void followsOperatorPrecedence(String text, double expected) {
        assertThat(TestFormulas.evaluate(text, 49, 3, 2)).isCloseTo(expected, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x + * y | 5 | value is missing",
                "2x | 2 | operator is missing",
                "x + z | 5 | unknown",
                "x2 + y | 1 | dimension 1",
                "(x + y | 7 | column 1 is still open",
                "x + y) | 6 | closes nothing",
                "x + | 4 | value is missing",
                "y*sin(x, y) | 3 | give it 1",
                "x + 1/0 | 6 | no finite number",
                "floor(x) | 1 | t only",
                "x(y + 1) | 1 | not a function",
                "x² | 2 | operator",
                "x*1e999 | 3 | finite",
                "exec(x) | 1 | not a function",
                "x + sin | 5 | is a function"
            })
    void reportsErrorColumn(String text, int column, String cause) {
        assertThatThrownBy(() -> TestFormulas.of(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("payoff", "at column " + column + " ", cause);
    }

    @Test
    void rejectsFormulasBeyondLimits() {
        for (String text :
                List.of("(".repeat(100_000), "-".repeat(100_000), "x^".repeat(9_999), "sin(".repeat(9_999))) {
            assertThatThrownBy(() -> FormulaParser.parse(text + "x", new ExpressionGraph(), 1, 1))
                    .hasMessageContaining("nested");
        }
        assertThatThrownBy(() -> TestFormulas.of("x*y*".repeat(9_999) + "x")).hasMessageContaining("chained");
        assertThatThrownBy(
                        () -> FormulaParser.parse("x+".repeat(FormulaParser.MAX_LENGTH), new ExpressionGraph(), 1, 1))
                .hasMessageContaining("shorten");
    }

    @Test
    void acceptsFormulasAtLimits() {
        int depth = FormulaParser.MAX_DEPTH - 1;
        Capabilities game = TestFormulas.of("sin(y+".repeat(depth) + "x" + ")".repeat(depth));
        double expected = 0.5;
        for (int i = 0; i < depth; i++) {
            expected = Math.sin(0.25 + expected);
        }
        assertThat(game.require(Payoff.KEY).value(1, new double[] {0.5}, new double[] {0.25}))
                .isCloseTo(expected, within(1e-14));
        assertThat(game.has(Property.CONVEX_CONCAVE)).isFalse();
        assertThat(TestFormulas.evaluate("x*y+".repeat(20_000) + "1", 1, 2, 3)).isEqualTo(120_001);
    }

    @Test
    void parsesOrRejectsMutatedInput() {
        SplittableRandom random = new SplittableRandom(1);
        String alphabet = "xyt12.e+-*/^(), \n$#é\0";
        int rejectedCount = 0;
        for (int trial = 0; trial < 3_000; trial++) {
            StringBuilder text = new StringBuilder(TestFormulas.createRandomFormula(random, 2));
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), "" + alphabet.charAt(random.nextInt(alphabet.length())));
            try {
                FormulaParser.parse(text.toString(), new ExpressionGraph(), 2, 1);
                assertThat(text.chars().filter(c -> c == '(').count())
                        .isEqualTo(text.chars().filter(c -> c == ')').count());
                assertThat(text.toString()).doesNotContain("$", "#", "é", "\0");
            } catch (BadInput e) {
                assertThat(e.getMessage()).startsWith("at column ").doesNotContain("\n");
                rejectedCount++;
            }
        }
        assertThat(rejectedCount).isBetween(1_000, 2_950);
    }
}
