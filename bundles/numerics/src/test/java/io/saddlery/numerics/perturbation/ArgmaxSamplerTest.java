package io.saddlery.numerics.perturbation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.RandomStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The samplers must select each vertex with the probability that the full noise vector gives it. */
class ArgmaxSamplerTest {
    private static final int SAMPLES = 400_000;
    private static final double STEP = 1.0 / 1024;
    private static final int GRID_RADIUS = 30 * 1024;

    /** Groups of equal vertices: their lags, and how many there are in each. */
    private static final double[][][] CASES = {
        {{0}, {1}},
        {{0, 0.5}, {1, 1}},
        {{0.25, 0, 1, 2, 4}, {1, 1, 1, 1, 1}},
        {{3, 0}, {999, 1}},
        {{0, 0.5, 1, 2000}, {100, 300, 600, 5}},
        {{2000, 0, 6}, {3, 1, 5000}}
    };

    @ParameterizedTest
    @EnumSource(names = {"GUMBEL", "EXPONENTIAL", "GAUSSIAN"})
    void frequenciesMatchNumericalIntegration(Noise noise) {
        for (double[][] groupSpec : CASES) {
            int[] groups = IntStream.range(0, groupSpec[0].length)
                    .flatMap(g -> IntStream.generate(() -> g).limit((long) groupSpec[1][g]))
                    .toArray();
            double[] cost = Arrays.stream(groups)
                    .mapToDouble(g -> 7 + 3 * groupSpec[0][g])
                    .toArray();
            double[] probabilities = integrateProbabilities(noise, groupSpec[0], groupSpec[1]);
            for (boolean stratified : new boolean[] {false, true}) {
                double[] counts = new double[cost.length];
                SampleSource draws = new SampleSource(new RandomStream(cost.length), SAMPLES, stratified);
                PerturbedOracle.forSimplex(cost.length, noise)
                        .orElseThrow()
                        .addLeaders(cost, 3, draws, 1, 0, SAMPLES, counts);
                double[] frequencies = new double[probabilities.length];
                IntStream.range(0, cost.length).forEach(i -> frequencies[groups[i]] += counts[i] / SAMPLES);
                for (int g = 0; g < frequencies.length; g++) {
                    double deviation = Math.sqrt(Math.abs(probabilities[g] * (1 - probabilities[g])) / SAMPLES);
                    assertThat(frequencies[g]).isCloseTo(probabilities[g], within(4 * deviation + 1e-5));
                }
            }
        }
    }

    private static double[] integrateProbabilities(Noise noise, double[] lags, double[] sizes) {
        double[] distribution = new double[2 * GRID_RADIUS + 1];
        for (int i = 1; i < distribution.length; i++) {
            distribution[i] = distribution[i - 1] + STEP * computeDensity(noise, (i - 0.5 - GRID_RADIUS) * STEP);
        }
        double[] probabilities = new double[lags.length];
        for (int g = 0; g < lags.length; g++) {
            for (int i = 1; i < distribution.length; i++) {
                double wins = sizes[g] * (distribution[i] - distribution[i - 1]);
                for (int h = 0; h < lags.length && wins > 0; h++) {
                    int index = Math.max(1, Math.min(2 * GRID_RADIUS, i + (int) ((lags[h] - lags[g]) / STEP)));
                    wins *= Math.pow(
                            0.5 * (distribution[index] + distribution[index - 1]), sizes[h] - (h == g ? 1 : 0));
                }
                probabilities[g] += wins;
            }
        }
        return probabilities;
    }

    private static double computeDensity(Noise noise, double x) {
        return switch (noise) {
            case GAUSSIAN -> Math.exp(-x * x / 2) / Math.sqrt(2 * Math.PI);
            case GUMBEL -> Math.exp(-x - Math.exp(-x));
            default -> x < 0 ? 0 : Math.exp(-x);
        };
    }

    @Test
    void normalReversedHazardMatchesTables() {
        double[][] tails = {
            {-5, 2.866515718791939e-7}, {-2.5, 0.006209665325776135}, {-1, 0.15865525393145707}, {2, 0.9772498680518208}
        };
        for (double[] tail : tails) {
            assertThat(NormalReversedHazard.computeLog(tail[0]))
                    .isCloseTo(Math.log(computeDensity(Noise.GAUSSIAN, tail[0]) / tail[1]), within(1e-13));
        }
    }
}
