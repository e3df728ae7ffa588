package io.saddlery.metrics.regret;

import io.saddlery.api.Seat;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** Σ max_y f_t(x_t, y) − P. */
@Component(service = MetricFactory.class)
public final class DynamicRegretY extends DynamicRegret {
    public DynamicRegretY() {
        super(Seat.Y);
    }
}
