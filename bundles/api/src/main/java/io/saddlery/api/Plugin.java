package io.saddlery.api;

/**
 * A stateless factory, published as a Declarative Services component. Every command instantiates every plug-in, so the
 * constructor and {@link #descriptor} must be cheap.
 *
 * @param <P> the record that declares the parameters
 */
public interface Plugin<P extends Record> {
    /** {@return the plug-in's name, parameters and requirements} */
    Descriptor<P> descriptor();
}
