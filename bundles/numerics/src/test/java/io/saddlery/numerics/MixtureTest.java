package io.saddlery.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.State;
import io.saddlery.api.Strategy;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MixtureTest {
    @Test
    void nearbyAtomsMergeAtTheirWeightedMean() {
        AtomAccumulator mixture = new AtomAccumulator(1, 0.1, 100, true);
        mixture.add(new double[] {1}, 4);
        mixture.add(new double[] {0.01}, 1);
        mixture.add(new double[] {0.03}, 3);
        Strategy merged = mixture.toStrategy();
        assertThat(merged.size()).isEqualTo(2);
        assertThat(merged.atom(0)[0]).isCloseTo(0.025, within(1e-15));
        assertThat(merged.weight(0)).isEqualTo(0.5);
    }

    @Test
    void coarseningKeepsTheMeanAndSurvivesARestore() {
        SplittableRandom random = new SplittableRandom(3);
        AtomAccumulator original = new AtomAccumulator(3, 1e-3, 50, true);
        AtomAccumulator restored = new AtomAccumulator(3, 1e-3, 50, true);
        double[] mean = new double[3];
        for (int i = 0; i < 4000; i++) {
            double[] point = random.doubles(3).toArray();
            if (i == 40) {
                State.restore(restored, State.save(original).orElseThrow());
            }
            original.add(point, 1);
            restored.add(point, 1);
            Vectors.addScaled(1.0 / 4000, point, mean);
        }
        assertThat(original.toStrategy().size()).isBetween(2, 50);
        assertThat(original.toStrategy().mean()).containsExactly(mean, within(1e-12));
        assertThat(restored.toStrategy().mean())
                .containsExactly(original.toStrategy().mean());
    }

    @Test
    void keepsOnlyInputPointsWithoutCentroids() {
        AtomAccumulator mixture = new AtomAccumulator(1, 1e-9, 4, false);
        IntStream.range(0, 30).forEach(i -> mixture.add(new double[] {i}, 1));
        Strategy merged = mixture.toStrategy();
        assertThat(IntStream.range(0, merged.size()).mapToDouble(i -> merged.atom(i)[0] % 1))
                .containsOnly(0.0);
    }
}
