package io.saddlery.api.metric;

import io.saddlery.api.Figure;

/** A measure of a run. Anything that must see every round belongs in an observer from {@link MetricContext#tally}. */
public interface Metric {
    /**
     * Computes the metric at a checkpoint. A call must not affect the results of later calls.
     *
     * @param rounds the number of rounds played so far
     * @return the value, with its bounds
     */
    Figure figure(long rounds);
}
