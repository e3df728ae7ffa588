package io.saddlery.learners.perturbed;

import java.util.List;
import java.util.stream.LongStream;

/** The samples of one player that one batch computes: indices {@code from} (inclusive) to {@code to} (exclusive). */
record SampleRange(int player, int from, int to) {
    private static final int MAX_BATCHES = 64;

    /** Splits the samples into a power of two of batches, which divides evenly among the usual thread counts. */
    static List<SampleRange> splitSamples(int player, int sampleCount, int maxBatchCount) {
        int count = Integer.highestOneBit(Math.clamp(maxBatchCount, 1, MAX_BATCHES));
        return LongStream.range(0, count)
                .mapToObj(i ->
                        new SampleRange(player, (int) (i * sampleCount / count), (int) ((i + 1) * sampleCount / count)))
                .toList();
    }
}
