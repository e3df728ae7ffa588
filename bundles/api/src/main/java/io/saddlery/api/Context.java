package io.saddlery.api;

import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives every factory. */
@ProviderType
public interface Context {
    /**
     * Creates a random stream that depends only on the run's seed, the plug-in's role and the purpose. Checkpoints
     * include the position of every stream that is created while the plug-in is being created. A stream that is created
     * later makes the run resume by replay.
     *
     * @param purpose distinguishes one plug-in's streams; changing it changes seeded results
     * @return a new stream at its initial position
     */
    RandomStream random(String purpose);

    /**
     * Adds a note, which is printed and saved with the results. Duplicates are dropped.
     *
     * @param line one line for the user, such as which column was read
     */
    void note(String line);

    /**
     * Computes a value once for all the runs of an experiment, such as a parsed file.
     *
     * @param <T> the type of the value
     * @param key identifies the value by {@code equals} and {@code hashCode}
     * @param type the class of the value
     * @param supplier computes the value if it is not cached
     * @return the value, which threads share and nobody may modify
     */
    <T> T shared(Object key, Class<T> type, Supplier<T> supplier);
}
