package io.saddlery.api.domain;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Plugin;

/**
 * The service that creates one kind of strategy set. The catalog lists it among the oracles.
 *
 * @param <P> the record that declares the parameters
 */
public interface DomainFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates a domain.
     *
     * @param parameters the validated parameters
     * @param context the services of the run
     * @return the domain
     * @throws BadInput if the parameters are invalid
     */
    Domain create(P parameters, Context context);
}
