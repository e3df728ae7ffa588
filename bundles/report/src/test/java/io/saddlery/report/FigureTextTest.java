package io.saddlery.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Figure;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Checks the rounding of a solver's value and bounds. */
class FigureTextTest {
    @Test
    void printsOnlyTheDigitsThatTheBoundsSupport() {
        Figure value = new Figure(0.026512345, 0.026509871, 0.026513336, true);
        assertThat(FigureText.formatValue(value)).isEqualTo("0.02651");
        assertThat(FigureText.formatBounds(value)).isEqualTo("0.0265098 to 0.0265134");
        assertThat(FigureText.formatValue(new Figure(0.148, -3.2, 4.1, true))).isEqualTo("0");
        assertThat(FigureText.formatBounds(Figure.exact(0.1))).isEqualTo("0.1 to 0.1");
        assertThat(FigureText.formatBounds(Figure.estimate(1))).isEqualTo("-Infinity to Infinity");
    }

    @Test
    void roundsBoundsOutwardsAtEveryScale() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            double lower = random.nextGaussian() * Math.pow(10, random.nextInt(-200, 200));
            double upper = lower + Math.abs(lower) * Math.pow(10, random.nextDouble(-17, 2));
            String[] printed = FigureText.formatBounds(new Figure(lower, lower, upper, true))
                    .split(" to ", -1);
            assertThat(Double.parseDouble(printed[0])).isBetween(lower - (upper - lower), lower);
            assertThat(Double.parseDouble(printed[1])).isBetween(upper, upper + (upper - lower));
        }
    }
}
