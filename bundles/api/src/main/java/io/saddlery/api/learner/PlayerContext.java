package io.saddlery.api.learner;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Context;
import io.saddlery.api.Key;
import io.saddlery.api.RunFailure;
import io.saddlery.api.theory.Property;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;
import org.osgi.annotation.versioning.ProviderType;

/** The services that one-player and two-player learners have in common. */
@ProviderType
public interface PlayerContext extends Context {
    /**
     * Returns the game's capabilities. Unless the learner is clairvoyant, they throw {@link RunFailure} for a round
     * that has not been played.
     *
     * @return the capabilities
     */
    Capabilities game();

    /** {@return the number of rounds, or empty in live play} */
    OptionalLong horizon();

    /**
     * Declares a function class that the learner's theory needs. If the game denies it, the run gets a note.
     *
     * @param functionClass a key such as {@link Property#CONVEX_CONCAVE}
     */
    void assume(Key<?> functionClass);

    /**
     * Reports a theorem's upper bound beside a metric. Call it only if the theorem's hypotheses are proven. The engine
     * drops the bound if the learner uses random streams and the game sees the current play.
     *
     * @param metric the name of the metric
     * @param theorem the citation that outputs show
     * @param bound maps a checkpoint's round to the bound, in the metric's units
     */
    void guarantee(String metric, String theorem, LongToDoubleFunction bound);

    /**
     * Returns a counter of a cost that the run reports. Counters with the same name add to the same total.
     *
     * @param name the name of the cost, such as "oracle-calls"
     * @return accepts each increment
     */
    LongConsumer counter(String name);

    /**
     * Returns a counter of sequential steps. Of learners that run side by side, each round counts only the maximum.
     *
     * @param name the name of the cost
     * @return accepts each increment
     */
    LongConsumer depthCounter(String name);

    /**
     * Registers a job with the run's threads or cluster. Call it while the learner is being created.
     *
     * @param job the work
     * @return runs the job's batches
     */
    BatchRunner createBatchRunner(BatchRunner.Job job);
}
