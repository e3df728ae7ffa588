package io.saddlery.numerics.matrix;

import io.saddlery.api.WorkerPool;

/** Runs every part on the calling thread. */
public enum SerialWorkers implements WorkerPool {
    INSTANCE;

    @Override
    public int threadCount() {
        return 1;
    }

    @Override
    public void run(int parts, Task task) {
        for (int part = 0; part < parts; part++) {
            task.run(part, 0);
        }
    }
}
