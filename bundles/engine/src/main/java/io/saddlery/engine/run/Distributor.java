package io.saddlery.engine.run;

import io.saddlery.api.learner.BatchRunner;

/** Decides where the batches of one run's jobs are computed. */
@FunctionalInterface
public interface Distributor {
    /** Computes every batch on the run's own threads. */
    Distributor LOCAL = (_, _, local) -> local;

    /** Returns the runner for a job, given its index in the run's order of creation and its local runner. */
    BatchRunner distribute(int jobIndex, BatchRunner.Job job, BatchRunner local);
}
