package io.saddlery.engine.internal.metric;

import io.saddlery.api.metric.Observer;

/** An observer that is not called at all in a run of which it records nothing. Its state is still saved. */
interface OptionalObserver extends Observer {
    boolean isEnabled();
}
