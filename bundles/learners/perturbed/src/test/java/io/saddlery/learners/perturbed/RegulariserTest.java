package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.engine.run.RunResult;
import io.saddlery.numerics.Vectors;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A perturbed leader is a regularised one: after one round of loss g, it plays the minimiser of gx + R(x). */
class RegulariserTest {
    private static final double ETA = 2;

    private static void assertPlaysMinimiser(String noise, DoubleUnaryOperator regulariser) {
        for (double g : new double[] {-1, 0.3, 1.5, 3}) {
            double best = IntStream.range(-1999, 2000)
                    .mapToObj(i -> i / 2000.0)
                    .min(Comparator.comparingDouble(x -> g * x + regulariser.applyAsDouble(x)))
                    .orElseThrow();
            String game = TestGames.createLinearGame("{type: box, dimension: 1, lower: -1, upper: 1}", g);
            RunResult run = TestGames.runGame(game, "{type: ftpl, eta: 2, samples: 200000, noise: " + noise + "}", 2);
            assertThat(run.last().x()[0]).isCloseTo(best, within(0.009));
        }
    }

    @Test
    void cubeNoiseIsQuadratic() {
        assertPlaysMinimiser("cube", x -> ETA * (x - 1) * (x - 1) / 4);
    }

    @Test
    void exponentialNoiseIsEntropic() {
        assertPlaysMinimiser("exponential", x -> ETA * (x + 1) * (Math.log(x + 1) - 1 - Math.log(2)));
    }

    @Test
    void gaussianNoiseIsTheDensityAtTheQuantile() {
        TreeMap<Double, Double> densityAtQuantile = new TreeMap<>();
        double probability = 0;
        for (int i = -60_000; i < 60_000; i++) {
            double density = Math.exp(-0.5e-8 * i * i) / Math.sqrt(2 * Math.PI);
            densityAtQuantile.put(probability + 0.5e-4 * density, density);
            probability += 1e-4 * density;
        }
        assertPlaysMinimiser("gaussian", x -> {
            var low = densityAtQuantile.floorEntry((x + 1) / 2);
            var high = densityAtQuantile.higherEntry((x + 1) / 2);
            double fraction = ((x + 1) / 2 - low.getKey()) / (high.getKey() - low.getKey());
            return -2 * ETA * (low.getValue() + fraction * (high.getValue() - low.getValue()));
        });
    }

    /** The subsets of size 1 form a simplex that has no direct sampler, so every noise coordinate is drawn. */
    @Test
    void gumbelNoiseOnTheSimplexIsTheSoftmax() {
        double[] loss = {0.5, -1, 2, 0};
        double[] softmax = Arrays.stream(loss).map(g -> Math.exp(-g / ETA)).toArray();
        Vectors.scale(1 / Vectors.sum(softmax), softmax);
        for (String domain : List.of(TestGames.createSimplex(4), "{type: subsets, dimension: 4, k: 1}")) {
            RunResult run = TestGames.runGame(
                    TestGames.createLinearGame(domain, loss),
                    "{type: ftpl, eta: 2, samples: 200000, noise: gumbel, reuse: false}",
                    2);
            assertThat(run.last().x()).containsExactly(softmax, within(0.005));
        }
    }
}
