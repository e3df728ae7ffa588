package io.saddlery.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RandomStreamTest {
    @Test
    void matchesTheJdkSplitMix64FromEachOrigin() {
        RandomStream random = new RandomStream(42);
        random.nextGaussian();
        random.seek(5, 9);
        SplittableRandom reference = new SplittableRandom(random.origin(5, 9));

        assertThat(random.longs(50).toArray())
                .isEqualTo(LongStream.generate(reference::nextLong).limit(50).toArray());
    }

    @Test
    void continuesAfterRestoringAtAnyPosition() {
        RandomStream original = new RandomStream(-3);
        for (int draw = 0; draw < 100; draw++) {
            Map<String, double[]> saved = State.save(original).orElseThrow();
            RandomStream restored = new RandomStream(-3);
            State.restore(restored, saved);

            assertThat(restored.nextGaussian()).isEqualTo(original.nextGaussian());
            assertThat(restored.nextLong()).isEqualTo(original.nextLong());
        }
    }

    @Test
    void reportsDescendantsWithoutChangingThem() {
        List<RandomStream> descendants = new ArrayList<>();
        RandomStream child =
                new RandomStream(1).withChildListener(descendants::add).child("a");
        RandomStream grandchild = child.child("b");

        assertThat(descendants).containsExactly(child, grandchild);
        assertThat(grandchild.nextLong())
                .isEqualTo(new RandomStream(1).child("a").child("b").nextLong());
        assertThat(grandchild.key())
                .isNotEqualTo(new RandomStream(1).child("ab").key());
    }
}
