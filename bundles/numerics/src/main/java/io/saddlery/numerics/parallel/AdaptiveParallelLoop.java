package io.saddlery.numerics.parallel;

import io.saddlery.api.WorkerPool;

/**
 * Runs a task that recurs every round, inline or on worker threads, whichever its measured duration justifies. The
 * parts must be independent, so that the choice changes no result. Not thread-safe.
 */
public final class AdaptiveParallelLoop {
    /** The inline duration above which threads are used. */
    private static final long MIN_PARALLEL_NANOS = 10_000;
    /** The parallel duration above which threads are kept without an inline measurement. */
    private static final long LONG_TASK_NANOS = 500_000;

    private static final int CALLS_PER_MEASUREMENT = 64;

    private final WorkerPool workers;
    private final WorkerPool.Task task;
    private int callsUntilMeasurement = 1;
    private boolean parallel = true;

    public AdaptiveParallelLoop(WorkerPool workers, WorkerPool.Task task) {
        this.workers = workers;
        this.task = task;
    }

    /** Runs parts 0 to {@code partCount} − 1, and returns when all have finished. */
    public void run(int partCount) {
        if (partCount > 1 && --callsUntilMeasurement < 0) {
            long start = System.nanoTime();
            runInline(partCount);
            parallel = System.nanoTime() - start > MIN_PARALLEL_NANOS;
            callsUntilMeasurement = CALLS_PER_MEASUREMENT;
        } else if (partCount > 1 && parallel) {
            long start = System.nanoTime();
            workers.run(partCount, task);
            if (System.nanoTime() - start > LONG_TASK_NANOS) {
                callsUntilMeasurement++;
            }
        } else {
            runInline(partCount);
        }
    }

    private void runInline(int partCount) {
        for (int part = 0; part < partCount; part++) {
            task.run(part, 0);
        }
    }
}
