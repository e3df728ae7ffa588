package io.saddlery.engine;

import io.saddlery.engine.experiment.Experiment;
import io.saddlery.engine.failure.InfrastructureException;
import io.saddlery.engine.run.Checkpoints;
import io.saddlery.engine.run.Control;
import io.saddlery.engine.run.Distributor;
import io.saddlery.engine.run.RunResult;
import io.saddlery.engine.run.RunSpec;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** A checked experiment, as an {@link Executor} sees it. */
public interface Workload {
    Experiment experiment();

    /** Returns the input files, by the names that the experiment gives them. */
    Map<String, Path> inputs();

    /** Returns whether some swept key multiplies the runs of only some learners; see {@link Plan#crossLearnerGrids}. */
    boolean hasLearnerGrids();

    Control control();

    /** Returns how many runs this machine may play at once. */
    int getThreadCount();

    /**
     * Plays one run on the calling thread. Whatever a plug-in throws is reported in the result.
     *
     * @throws InfrastructureException if a checkpoint cannot be saved or the cluster fails
     * @throws CancellationException if the run has been abandoned
     */
    RunResult play(RunSpec run, Distributor distributor, Checkpoints checkpoints);

    /**
     * Polls a run that is still being played after cancellation.
     *
     * @return its result, if a plug-in has not returned for a few seconds; the caller should then stop waiting for it
     */
    Optional<RunResult> abandonIfUnresponsive(RunSpec run);
}
