package io.saddlery.metrics.distance;

import io.saddlery.api.Descriptor;
import io.saddlery.api.metric.Metric;
import io.saddlery.api.metric.MetricContext;
import io.saddlery.api.metric.MetricFactory;
import org.osgi.service.component.annotations.Component;

/** The integral probability metric of functions with Lip(f) + ‖f‖∞ ≤ 1. */
@Component
public final class Dudley implements MetricFactory<Reference.Parameters> {
    private static final int MAX_CUTS = 200;

    @Override
    public Descriptor<Reference.Parameters> descriptor() {
        return Descriptor.of(
                "dudley",
                "The bounded-Lipschitz distance from the average mixed strategy to the reference.",
                Reference.Parameters.class);
    }

    @Override
    public Metric create(Reference.Parameters parameters, MetricContext context) {
        return new ReferenceDistance(
                context,
                parameters.reference(),
                parameters.seat(),
                (difference, _, radius) -> ReferenceDistance.withError(computeDistance(difference), radius));
    }

    /** An upper bound on the transport cost that is linear in s: near · s + far · (1 − s). */
    private record CuttingPlane(double near, double far) {
        double evaluateAt(double s) {
            return near * s + far * (1 - s);
        }
    }

    /**
     * With Lip(f) ≤ s and ‖f‖∞ ≤ 1 − s, the supremum is an optimal transport with unit cost min(sd, 2(1 − s)). Its
     * total cost is concave and piecewise linear in s, so cutting planes find the maximum.
     */
    static double computeDistance(SignedMeasure difference) {
        CuttingPlane ascending = new CuttingPlane(Wasserstein.computeDistance(difference), 0);
        CuttingPlane descending = new CuttingPlane(0, 2);
        double best = 0;
        for (int cut = 0; cut < MAX_CUTS; cut++) {
            double s = (descending.far - ascending.far)
                    / (descending.far - ascending.far + ascending.near - descending.near);
            if (!(ascending.evaluateAt(s) > best * (1 + 1e-14))) {
                break;
            }
            OptimalTransport plan = new OptimalTransport(difference, d -> Math.min(s * d, 2 * (1 - s)));
            CuttingPlane tangent = new CuttingPlane(
                    plan.sumOverFlows(d -> s * d < 2 * (1 - s) ? d : 0),
                    plan.sumOverFlows(d -> s * d < 2 * (1 - s) ? 0 : 2));
            best = Math.max(best, tangent.evaluateAt(s));
            if (tangent.near > tangent.far) {
                ascending = tangent;
            } else {
                descending = tangent;
            }
        }
        return best;
    }
}
