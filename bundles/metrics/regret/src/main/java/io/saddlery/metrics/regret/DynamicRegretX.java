package io.saddlery.metrics.regret;

import io.saddlery.api.Seat;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** P − Σ min_x f_t(x, y_t). */
@Component(service = MetricFactory.class)
public final class DynamicRegretX extends DynamicRegret {
    public DynamicRegretX() {
        super(Seat.X);
    }
}
