package io.saddlery.numerics.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.saddlery.numerics.matrix.SerialWorkers;
import org.junit.jupiter.api.Test;

class AdaptiveParallelLoopTest {
    @Test
    void runsEveryPartOncePerCallOnBothPaths() {
        int[] counts = new int[5];
        AdaptiveParallelLoop loop = new AdaptiveParallelLoop(SerialWorkers.INSTANCE, (part, _) -> counts[part]++);
        for (int call = 0; call < 300; call++) {
            loop.run(call % 6);
        }
        assertThat(counts).containsExactly(250, 200, 150, 100, 50);
    }
}
