package io.saddlery.engine.catalog;

/**
 * A value created from an experiment's configuration.
 *
 * @param config that configuration, including default values
 */
public record BoundValue<T>(T value, Object config) {}
