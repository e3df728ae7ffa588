package io.saddlery.learners.perturbed;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.api.Strategy;
import org.junit.jupiter.api.Test;

class AtomCounterTest {
    @Test
    void mergesEqualPointsInTheOrderOfTheirFirstOccurrence() {
        AtomCounter counter = new AtomCounter(2, 5);
        Strategy strategy = new Strategy(2);
        for (int repeat = 0; repeat < 2; repeat++) {
            counter.addPoints(new double[] {1e300, 1, 0.0, 1e-300, 1e300, 2});
            counter.addPoints(new double[] {-0.0, 1e-300, 1e300, 1});
            counter.drainTo(strategy, 5);

            assertThat(strategy.size()).isEqualTo(3);
            assertThat(new double[][] {strategy.atom(0), strategy.atom(1), strategy.atom(2)})
                    .isDeepEqualTo(new double[][] {{1e300, 1}, {0, 1e-300}, {1e300, 2}});
            assertThat(new double[] {strategy.weight(0), strategy.weight(1), strategy.weight(2)})
                    .containsExactly(0.4, 0.4, 0.2);
        }
    }
}
