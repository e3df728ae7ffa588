package io.saddlery.api;

/** An object that has capabilities: a game, a domain or a loss. Oracles derive those that it does not offer. */
public interface CapabilityProvider {
    /**
     * Declares the capabilities that this object provides itself. It must be cheap, so leave the work to the suppliers.
     *
     * @param offers collects the declarations; valid only during the call
     */
    default void offer(Offers offers) {}
}
