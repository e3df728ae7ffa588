package io.saddlery.api;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Collects the capabilities that a {@link CapabilityProvider} provides itself. They take precedence over those that oracles
 * derive, and a later offer for a key takes precedence over an earlier one.
 */
@ProviderType
public interface Offers {
    /**
     * Offers a capability that is created for each caller, so that it may have buffers and needs no locks.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @param supplier creates an instance
     */
    <T> void supply(Key<T> key, Supplier<? extends T> supplier);

    /**
     * Offers a capability that is built from other capabilities, and that may not apply.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @param derivation creates an instance from the provider's capabilities, or returns empty
     */
    <T> void derive(Key<T> key, Function<Capabilities, Optional<T>> derivation);

    /**
     * Offers one instance to all callers.
     *
     * @param <T> the type of the capability
     * @param key the capability's key
     * @param capability a thread-safe object
     */
    default <T> void share(Key<T> key, T capability) {
        supply(key, () -> capability);
    }

    /**
     * Declares that a capability does not hold, so that no oracle derives it.
     *
     * @param key the capability's key
     * @param reason a clause for error messages, such as "P is singular in phase 2"
     */
    void deny(Key<?> key, String reason);
}
