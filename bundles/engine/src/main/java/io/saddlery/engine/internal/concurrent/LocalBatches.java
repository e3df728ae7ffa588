package io.saddlery.engine.internal.concurrent;

import io.saddlery.api.WorkerPool;
import io.saddlery.api.learner.BatchRunner;
import io.saddlery.numerics.parallel.AdaptiveParallelLoop;

/** Computes a job's batches on this machine, in parallel if they take long enough to benefit. */
public final class LocalBatches implements BatchRunner {
    private final AdaptiveParallelLoop loop;
    private double[][] results = new double[0][];

    public LocalBatches(BatchRunner.Job job, WorkerPool workers) {
        loop = new AdaptiveParallelLoop(workers, (batch, worker) -> job.compute(batch, worker, results[batch]));
    }

    @Override
    public void run(double[][] rows) {
        results = rows;
        loop.run(rows.length);
    }
}
