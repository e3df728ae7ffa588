package io.saddlery.metrics.regret;

import io.saddlery.api.Seat;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** P − min_x Σ f_t(x, y_t). */
@Component(service = MetricFactory.class)
public final class RegretX extends StaticRegret {
    public RegretX() {
        super(Seat.X);
    }
}
