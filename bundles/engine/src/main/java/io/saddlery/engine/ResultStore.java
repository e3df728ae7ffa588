package io.saddlery.engine;

import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.RunResult;
import java.util.Optional;

/** Stores an experiment's results and checkpoints, so that it can be resumed. Runs call it concurrently. */
public interface ResultStore {
    /** Stores nothing. */
    ResultStore NONE = new ResultStore() {};

    /** Returns the result of a run that an earlier attempt finished. */
    default Optional<RunResult> findFinishedResult(int runIndex) {
        return Optional.empty();
    }

    default Checkpoints getCheckpoints(int runIndex) {
        return Checkpoints.NONE;
    }

    /** Stores a run's result, whatever its status, and returns the part to retain in memory. */
    default RunResult recordResult(RunResult result) {
        return result;
    }
}
