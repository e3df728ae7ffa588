package io.saddlery.engine;

import io.saddlery.engine.run.RunSpec;
import java.util.List;

/** Decides where runs are played: on local threads, or on a cluster. */
@FunctionalInterface
public interface Executor {
    /** Plays each run, passes each result to {@code store}, and returns when all have ended or been cancelled. */
    void playAll(Workload workload, List<RunSpec> runs, ResultStore store);
}
