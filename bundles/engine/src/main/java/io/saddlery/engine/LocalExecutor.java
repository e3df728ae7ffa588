package io.saddlery.engine;

import io.saddlery.engine.internal.concurrent.CancellableTasks;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunSpec;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Plays runs on this machine's threads. When fewer runs than threads remain, their batch jobs use the rest. */
public final class LocalExecutor implements Executor {
    private final Distributor distributor;

    public LocalExecutor() {
        this(Distributor.LOCAL);
    }

    /** Creates an executor whose runs send their batch jobs to {@code distributor}. */
    public LocalExecutor(Distributor distributor) {
        this.distributor = distributor;
    }

    @Override
    public void playAll(Workload workload, List<RunSpec> runs, ResultStore store) {
        List<Runnable> tasks = runs.stream()
                .<Runnable>map(run -> () -> playAndRecord(workload, run, store))
                .toList();
        CancellableTasks.runAll(
                tasks,
                workload.getThreadCount(),
                workload.control(),
                index -> workload.abandonIfUnresponsive(runs.get(index))
                        .map(store::recordResult)
                        .isPresent());
    }

    private void playAndRecord(Workload workload, RunSpec run, ResultStore store) {
        try {
            store.recordResult(workload.play(run, distributor, store.getCheckpoints(run.index())));
        } catch (CancellationException _) {
            // The run was abandoned, and its result was recorded then.
        }
    }
}
