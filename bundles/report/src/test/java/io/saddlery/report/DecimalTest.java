package io.saddlery.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class DecimalTest {
    @Test
    void roundsAndFormatsAsBigDecimalDoes() {
        SplittableRandom random = new SplittableRandom(1);
        DoubleStream extremes = DoubleStream.of(0, -0.0, 1, -1000, 0.5, 9.995, Double.MIN_VALUE, -Double.MAX_VALUE);
        DoubleStream ties = random.ints(300, -2000, 2000).mapToDouble(count -> count / 200.0);
        DoubleStream scaled =
                random.ints(300, -300, 300).mapToDouble(power -> random.nextGaussian() * Math.pow(10, power));
        for (double value :
                DoubleStream.concat(extremes, DoubleStream.concat(ties, scaled)).toArray()) {
            Decimal decimal = Decimal.of(value);
            for (int offset = -20; offset <= 22; offset++) {
                int unitExponent = decimal.getLeadingExponent() + offset;
                for (RoundingMode mode : List.of(RoundingMode.FLOOR, RoundingMode.CEILING, RoundingMode.HALF_EVEN)) {
                    BigDecimal expected = BigDecimal.valueOf(value)
                            .setScale(-unitExponent, mode)
                            .stripTrailingZeros();
                    Decimal actual = decimal.round(unitExponent, mode);
                    assertThat(actual.toPlainString()).isEqualTo(expected.toPlainString());
                    assertThat(actual.toDouble()).isEqualTo(expected.doubleValue());
                }
            }
        }
    }
}
