package io.saddlery.metrics.distance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.Seat;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import io.saddlery.numerics.CompensatedSum;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** The maximum mean discrepancy with the kernel exp(−‖a − b‖² / 2h²) (Gretton and others, 2012). */
@Component
public final class Mmd implements MetricFactory<Mmd.Parameters> {
    public record Parameters(
            @Param(Reference.REFERENCE_DESCRIPTION) Optional<Reference> reference,
            @Param(Reference.SEAT_DESCRIPTION) Optional<Seat> seat,

            @Param(value = "The kernel's standard deviation h; by default a tenth of the diameter.", positive = true)
            Optional<Double> bandwidth) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of(
                "mmd",
                "The maximum mean discrepancy, with a Gaussian kernel, from the average mixed strategy to the reference.",
                Parameters.class);
    }

    @Override
    public Metric create(Parameters parameters, MetricContext context) {
        return new ReferenceDistance(
                context, parameters.reference(), parameters.seat(), (difference, domain, radius) -> {
                    double bandwidth = parameters.bandwidth().orElse(ReferenceDistance.getLengthScale(domain) / 10);
                    // The kernel's feature map has the Lipschitz constant 1 / bandwidth.
                    return ReferenceDistance.withError(computeDistance(difference, bandwidth), radius / bandwidth);
                });
    }

    /** The masses sum to 0, so the kernel minus 1 gives the same sum, without cancellation when points are close. */
    static double computeDistance(SignedMeasure difference, double bandwidth) {
        double[] masses = difference.masses();
        CompensatedSum square = new CompensatedSum();
        for (int i = 0; i < masses.length; i++) {
            for (int j = 0; j < i; j++) {
                double scaled = difference.computeDistance(i, j) / bandwidth;
                square.add(2 * masses[i] * masses[j] * Math.expm1(-scaled * scaled / 2));
            }
        }
        return Math.sqrt(Math.max(0, square.getValue()));
    }
}
