package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FigureTest {
    @Test
    void arithmeticEnclosesEveryCombinationOfEnclosedValues() {
        RandomStream random = new RandomStream(1);
        for (int trial = 0; trial < 1000; trial++) {
            double[] a = random.ints(4, -5, 6).asDoubleStream().sorted().toArray();
            double[] b = random.ints(4, -5, 6).asDoubleStream().sorted().toArray();
            double factor = random.nextInt(-3, 4);
            Figure result = new Figure(a[1], a[0], a[3], true)
                    .times(factor)
                    .minus(new Figure(b[2], b[0], b[3], true))
                    .plus(1)
                    .abs();

            assertThat(result.value()).isEqualTo(Math.abs(a[1] * factor - b[2] + 1));
            for (double first : a) {
                for (double second : b) {
                    assertThat(Math.abs(first * factor - second + 1)).isBetween(result.lower(), result.upper());
                }
            }
        }
    }

    @Test
    void anEstimateMakesTheResultAnEstimate() {
        assertThat(Figure.exact(1).minus(Figure.estimate(3))).isEqualTo(Figure.estimate(-2));
    }

    @Test
    void zeroTimesInfiniteBoundsIsZero() {
        assertThat(new Figure(1, 0, Double.POSITIVE_INFINITY, true).times(0)).isEqualTo(Figure.exact(0));
    }
}
