package io.saddlery.api.learner;

import io.saddlery.api.Stateful;
import io.saddlery.api.WorkerPool;

/**
 * Runs the independent batches of a job wherever that is fastest: on the calling thread, in parallel or on a cluster.
 */
@FunctionalInterface
public interface BatchRunner {
    /**
     * Computes every batch, and waits.
     *
     * @param results one row for each batch, which receives its result
     */
    void run(double[][] results);

    /**
     * Work whose result depends only on the batch index and on what {@link #persist} saves. Only that state is sent to
     * another machine, where the learner is created again and this job is restored.
     */
    interface Job extends Stateful {
        /**
         * Computes one batch.
         *
         * @param batch the index of the batch, from 0
         * @param worker selects the buffers to use; less than {@link WorkerPool#threadCount}
         * @param result receives the result
         */
        void compute(int batch, int worker, double[] result);
    }
}
