package io.saddlery.api;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The threads that a run may use. Partition work independently of their number, so that results do not depend on it.
 */
@ProviderType
public interface WorkerPool {
    /** {@return the number of workers, which exceeds every worker index that a task receives} */
    int threadCount();

    /**
     * Runs every part of a task and waits, without allocating. A call from within a task runs on that task's thread.
     *
     * @param parts the number of parts
     * @param task the work
     */
    void run(int parts, Task task);

    /** Work that is divided into independent parts. */
    @FunctionalInterface
    interface Task {
        /**
         * Runs one part.
         *
         * @param part the index of the part, from 0
         * @param worker selects the buffers to use: two parts of one call never run concurrently with the same index
         */
        void run(int part, int worker);
    }
}
