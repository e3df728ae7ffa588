package io.saddlery.api.game;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Context;
import io.saddlery.api.domain.Domain;
import java.util.Map;
import java.util.OptionalLong;
import org.osgi.annotation.versioning.ProviderType;

/** The services that the engine gives a {@link GameFactory}. */
@ProviderType
public interface GameContext extends Context {
    /** {@return the experiment's {@code rounds}, or empty if it gives none} */
    OptionalLong horizon();

    /** {@return whether the rounds will arrive through {@link LiveInput}, which makes data files optional} */
    boolean isLive();

    /** {@return the number of threads that the factory may use, for example to read a file} */
    int threadCount();

    /**
     * Resolves capabilities with the deployed oracles.
     *
     * @param provider a game, a domain or a loss
     * @return its capabilities
     */
    Capabilities of(CapabilityProvider provider);

    /**
     * Creates a deployed domain by name, so that a game needs no other bundle's classes.
     *
     * @param type the domain's name, such as "simplex"
     * @param parameters its parameters as in an experiment file: numbers, strings, lists and arrays
     * @return the domain
     * @throws BadInput if the name is unknown or the parameters are invalid
     */
    Domain domain(String type, Map<String, ?> parameters);
}
