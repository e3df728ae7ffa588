package io.saddlery.api.metric;

import io.saddlery.api.BadInput;
import io.saddlery.api.Capabilities;
import io.saddlery.api.Plugin;

/**
 * The service that creates one kind of metric.
 *
 * @param <P> the record that declares the parameters
 */
public interface MetricFactory<P extends Record> extends Plugin<P> {
    /**
     * Creates a metric for one run. Request capabilities and register observers here.
     *
     * @param parameters the validated parameters
     * @param context the services of the run
     * @return a new metric
     * @throws BadInput if the parameters are invalid or a required capability is missing
     */
    Metric create(P parameters, MetricContext context);

    /**
     * Decides whether this metric is a default for a game.
     *
     * @param game the capabilities of a game that satisfies the descriptor's requirements
     * @return whether an experiment that names no metrics gets this one
     */
    default boolean isDefaultFor(Capabilities game) {
        return false;
    }
}
