package io.saddlery.metrics.distance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Figure;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/**
 * The integral probability metric of functions between −1 and 1: twice the largest difference in an event's
 * probability.
 */
@Component
public final class TotalVariation implements MetricFactory<TotalVariation.Parameters> {
    private static final double ROUNDING = 1e-9;

    public record Parameters(
            @Param(Reference.REFERENCE_DESCRIPTION) Optional<Reference> reference,
            @Param(Reference.SEAT_DESCRIPTION) Optional<Seat> seat,

            @Param(value = "Points within this distance count as equal; by default 1e-9 times the diameter.", min = 0)
            Optional<Double> tolerance) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "total-variation",
                "The sum over points of |average mixed strategy − reference|, from 0 to 2 for each player.",
                Parameters.class);
    }

    @Override
    public Metric create(Parameters parameters, MetricContext context) {
        return new ReferenceDistance(
                context,
                parameters.reference(),
                parameters.seat(),
                (difference, domain, radius) -> computeBounds(
                        difference,
                        parameters.tolerance().orElse(ROUNDING * ReferenceDistance.getLengthScale(domain)),
                        radius));
    }

    /** The distance jumps at the tolerance, so it is certified only if no error within {@code radius} crosses it. */
    private static Figure computeBounds(SignedMeasure difference, double tolerance, double radius) {
        double value = computeDistance(difference, tolerance);
        if (radius == 0) {
            return Figure.exact(value);
        }
        double lower = computeDistance(difference, tolerance + radius);
        double upper = radius <= tolerance ? computeDistance(difference, tolerance - radius) : 2;
        return new Figure(value, Math.min(value, lower), Math.max(value, upper), upper - lower <= ROUNDING);
    }

    static double computeDistance(SignedMeasure difference, double tolerance) {
        return new OptimalTransport(difference, distance -> distance <= tolerance ? 0 : 2).computeCost();
    }
}
