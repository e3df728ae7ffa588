package io.saddlery.engine.internal.learner;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Counts sequential steps of learners that run in parallel: each round adds the largest count of any learner. */
final class ParallelDepthCounter {
    private final LongSupplier currentRound;
    private final LongConsumer total;
    private long countedRound = -1;
    private long maxDepth;

    ParallelDepthCounter(LongSupplier currentRound, LongConsumer total) {
        this.currentRound = currentRound;
        this.total = total;
    }

    /** Returns the counter for one learner's steps. */
    LongConsumer addLearner() {
        return new LongConsumer() {
            private long lastRound = -1;
            private long depth;

            @Override
            public void accept(long steps) {
                long round = currentRound.getAsLong();
                depth = (round == lastRound ? depth : 0) + steps;
                lastRound = round;
                recordDepth(round, depth);
            }
        };
    }

    private synchronized void recordDepth(long round, long depth) {
        long previous = round == countedRound ? maxDepth : 0;
        countedRound = round;
        maxDepth = Math.max(previous, depth);
        total.accept(maxDepth - previous);
    }
}
