package io.saddlery.metrics.regret;

import io.saddlery.api.Seat;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** max_y Σ f_t(x_t, y) − P. */
@Component(service = MetricFactory.class)
public final class RegretY extends StaticRegret {
    public RegretY() {
        super(Seat.Y);
    }
}
