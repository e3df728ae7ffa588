package io.saddlery.api;

import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The capabilities of a {@link CapabilityProvider}: those that it offers, then those that oracles derive. Request each once,
 * before round 1, and keep it in a final field. A capability belongs to one thread, so request it again for each other
 * thread.
 */
@ProviderType
public interface Capabilities {
    /**
     * Looks up a capability.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @return the capability, or empty if it is denied or nothing provides it
     */
    <T> Optional<T> find(Key<T> key);

    /**
     * Looks up a capability that the caller cannot work without.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @return the capability
     * @throws BadInput if it is missing; the message names the caller and the capability
     */
    <T> T require(Key<T> key);

    /**
     * Tests for a capability. This may cost as much as {@link #find}.
     *
     * @param key the capability's key
     * @return whether {@link #find} would return it
     */
    default boolean has(Key<?> key) {
        return find(key).isPresent();
    }

    /**
     * Explains a missing capability.
     *
     * @param key the capability's key
     * @return the reason given to {@link Offers#deny}, or empty if the capability holds or its status is unknown
     */
    Optional<String> findDenialReason(Key<?> key);

    /**
     * Resolves the capabilities of another object with the same oracles.
     *
     * @param provider a game, a domain or a loss
     * @return its capabilities
     */
    Capabilities of(CapabilityProvider provider);

    /** {@return the threads that the run may use} */
    WorkerPool workerPool();
}
