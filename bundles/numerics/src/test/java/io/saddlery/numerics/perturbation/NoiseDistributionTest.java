package io.saddlery.numerics.perturbation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.RandomStream;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoiseDistributionTest {
    /**
     * The probabilities are from tables of the normal distribution and closed forms. Some levels are in the far tails.
     */
    @ParameterizedTest
    @CsvSource({
        "GAUSSIAN, 0, 0.5",
        "GAUSSIAN, 0.1, 0.460172163",
        "GAUSSIAN, -1, 0.841344746",
        "GAUSSIAN, 2.5, 0.006209665",
        "GAUSSIAN, 3.8, 0.000072348",
        "GAUSSIAN, -3.8, 0.999927652",
        "EXPONENTIAL, 0.03, 0.970445534",
        "EXPONENTIAL, 1, 0.367879441",
        "EXPONENTIAL, 8.5, 0.000203468",
        "GUMBEL, 0, 0.632120559",
        "GUMBEL, 3, 0.048568007",
        "CUBE, 0.3, 0.7"
    })
    void tailFrequenciesMatchTheDistribution(Noise noise, double level, double probability) {
        double[] draws = new double[1_000_000];
        noise.draw(new RandomStream(1).origin(2, 3), draws);
        double frequency = (double) Arrays.stream(draws).filter(x -> x > level).count() / draws.length;
        assertThat(frequency)
                .isCloseTo(probability, within(4 * Math.sqrt(probability * (1 - probability) / draws.length)));
    }

    @Test
    void ballNoiseHasMeanNormOne() {
        RandomStream random = new RandomStream(4);
        double[] sigma = new double[3];
        double sum = 0;
        for (int i = 0; i < 20_000; i++) {
            Noise.BALL.draw(random.origin(0, i), sigma);
            assertThat(Vectors.norm(sigma)).isLessThanOrEqualTo(4.0 / 3);
            sum += Vectors.norm(sigma);
        }
        assertThat(sum / 20_000).isCloseTo(1, within(0.008));
    }

    @Test
    void adaptiveEtaUsesPredictionErrorsOnceNonzero() {
        AdaptiveEta rule = new AdaptiveEta();
        assertThat(rule.computeEta(2, 0)).isEqualTo(1);
        assertThat(rule.computeEta(2, 12)).isEqualTo(3);
        rule.addErrors(new double[] {1, 7});
        assertThat(rule.computeEta(2, 12)).isCloseTo(1.25, within(1e-15));
    }
}
