package io.saddlery.api;

/**
 * A parameter that configures another plug-in, such as an ensemble's base learner.
 *
 * @param keyPath its key path in the experiment, for error messages
 * @param config a plug-in's name, or a mapping as in the experiment file
 */
public record PluginSpec(String keyPath, Object config) {}
