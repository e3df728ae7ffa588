package io.saddlery.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.saddlery.api.RandomStream;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Reference sequences of {@link RandomStream} from version 0.1.0, on which every seeded result depends. */
class PinnedRandomStreamTest {
    @Test
    void reproducesSeededSequence() {
        assertThat(new RandomStream(7).longs(3).toArray())
                .containsExactly(-5137267319001854395L, -6461814455296669442L, -8312576501255826789L);
    }

    @Test
    void matchesSplitMix64OfTheJdk() {
        long key = new SplittableRandom(7).nextLong();
        assertThat(new RandomStream(7).longs(100).toArray())
                .containsExactly(new SplittableRandom(key).longs(100).toArray());
    }

    @Test
    void reproducesChildStreamAndDistributions() {
        RandomStream random = new RandomStream(7).child("learner");
        assertThat(random.nextLong()).isEqualTo(-191269064518926476L);
        assertThat(random.origin(3, 5)).isEqualTo(6068541768678982148L);
        random.seek(3, 5);
        assertThat(random.nextLong()).isEqualTo(-3598158273042692328L);
        assertThat(random.nextDouble()).isEqualTo(0.8823357925729983);
        assertThat(random.nextInt(1000)).isEqualTo(148);
        assertThat(new double[] {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()})
                .containsExactly(
                        new double[] {1.4224979919999108, 0.44905315080046604, -0.7363423677794616}, within(1e-14));
        assertThat(random.nextExponential()).isCloseTo(0.2870098334037051, within(1e-14));
    }
}
