package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;

/**
 * Keeps the first passes over matrices in a process on one thread. Until their loops are compiled, threads contend for
 * the profile counters and take the processor from the compiler. Results do not depend on the number of threads.
 */
final class ColdStart {
    private static final long SERIAL_ENTRIES = 100_000_000;

    /** A data race only moves the switch a little. */
    private static long entryCount;

    private ColdStart() {}

    /** Counts a pass, and returns the threads to run it on. */
    static WorkerPool selectWorkers(WorkerPool workers, long passEntries) {
        if (entryCount >= SERIAL_ENTRIES) {
            return workers;
        }
        entryCount += passEntries;
        return SerialWorkers.INSTANCE;
    }
}
