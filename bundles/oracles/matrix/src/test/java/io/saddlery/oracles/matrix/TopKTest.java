package io.saddlery.oracles.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TopKTest {
    @Test
    void matchesStableSortWithTiesAndOrderedScores() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 600; trial++) {
            int kind = trial % 3;
            double[] scores = IntStream.range(0, random.nextInt(300))
                    .mapToDouble(i -> kind == 0 ? random.nextInt(-9, 9) : kind == 1 ? i : -Math.abs(i - 90))
                    .toArray();
            int count = random.nextInt(trial % 2 == 0 ? 10 : 320);
            int[] expected = IntStream.range(0, scores.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> -scores[i]))
                    .limit(count)
                    .mapToInt(Integer::intValue)
                    .toArray();
            assertThat(TopK.selectIndices(scores, count)).containsExactly(expected);
            assertThat(TopK.selectUnordered(scores, count)).containsExactlyInAnyOrder(expected);
        }
    }
}
