package io.saddlery.formats.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecimalParserTest {
    private static double parse(String text) {
        return DecimalParser.parse(("7" + text + "7").toCharArray(), 1, text.length() + 1);
    }

    private static void assertMatchesJdk(String text) {
        assertThat(Double.doubleToLongBits(parse(text)))
                .as(text)
                .isEqualTo(Double.doubleToLongBits(Double.parseDouble(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-0",
                "-0.0e999",
                "+.5",
                "5.",
                "007",
                "1E+2",
                "1e23",
                "9007199254740993",
                "9007199254740993.0000000000000001",
                "9999999999999999999",
                "18446744073709551616",
                "0.99999999999999999999999",
                "0.000000000000000000000000000001234567890123456789",
                "4.9e-324",
                "2.2250738585072011e-308",
                "1e-300",
                "9999999999999999999e280",
                "1.7976931348623157e308",
                "1e309",
                "1e-99999999999",
                "1e99999999999"
            })
    void matchesJdkOnEdgeCases(String text) {
        assertMatchesJdk(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-",
                "+",
                ".",
                "-.",
                "e5",
                ".e5",
                "1e",
                "1e+",
                "1e1.5",
                "1.2.3",
                "--1",
                "+-1",
                "1-",
                "1f",
                "2d",
                "NaN",
                "Infinity",
                "0x10",
                "1 2",
                "1,5",
                "1/2",
                "12:30",
                "\uff11"
            })
    void rejectsOtherText(String text) {
        assertThat(parse(text)).isNaN();
    }

    @Test
    void matchesJdkNearDoublesAndNearMidpoints() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 20_000; trial++) {
            double value = Math.scalb(random.nextGaussian(), random.nextInt(-1070, 1020) >> (trial % 8));
            BigDecimal exact = new BigDecimal(value);
            BigDecimal midpoint = exact.add(new BigDecimal(Math.ulp(value)).multiply(new BigDecimal("0.5")));
            MathContext digits =
                    new MathContext(random.nextInt(1, 26), trial % 3 == 0 ? RoundingMode.UP : RoundingMode.DOWN);
            assertMatchesJdk(Double.toString(value));
            assertMatchesJdk(exact.round(digits).toString());
            assertMatchesJdk(midpoint.round(digits).toString());
            assertMatchesJdk(midpoint.toString());
        }
    }
}
