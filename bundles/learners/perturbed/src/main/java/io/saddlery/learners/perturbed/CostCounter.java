package io.saddlery.learners.perturbed;

import io.saddlery.api.learner.PlayerContext;
import java.util.function.LongConsumer;

/** Counts oracle calls and parallel depth, the two costs by which the OFTPL paper compares algorithms. */
final class CostCounter {
    private final LongConsumer calls;
    private final LongConsumer depth;

    CostCounter(PlayerContext context) {
        calls = context.counter("oracle-calls");
        depth = context.depthCounter("parallel-depth");
    }

    /** Counts one step of mutually independent oracle calls. */
    void addParallelStep(long oracleCalls) {
        calls.accept(oracleCalls);
        depth.accept(1);
    }
}
