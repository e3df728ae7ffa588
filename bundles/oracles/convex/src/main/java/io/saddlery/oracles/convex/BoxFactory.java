package io.saddlery.oracles.convex;

import io.saddlery.api.BadInput;
import io.saddlery.api.Context;
import io.saddlery.api.Descriptor;
import io.saddlery.api.Param;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.DomainFactory;
import io.saddlery.numerics.Vectors;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Creates boxes, with or without a fixed sum. */
@Component
public final class BoxFactory implements DomainFactory<BoxFactory.Parameters> {
    public record Parameters(
            @Param(
                    value = "The number of coordinates; by default the length of the bounds.",
                    min = 1,
                    max = ConvexDomainLimits.MAX_DIMENSION)
            Optional<Integer> dimension,

            @Param(value = "The lower bound: one number for all coordinates, or one for each.", fallback = "-1")
            double[] lower,

            @Param(value = "The upper bound: one number for all coordinates, or one for each.", fallback = "1")
            double[] upper,

            @Param("The required sum of the coordinates; by default there is none.")
            Optional<Double> sum) {}

    @Override
    public Descriptor<Parameters> descriptor() {
        return Descriptor.of("box", "Bounds on each coordinate, and optionally a fixed sum.", Parameters.class);
    }

    @Override
    public Domain create(Parameters parameters, Context context) {
        int dimension = parameters
                .dimension()
                .orElse(Math.max(1, Math.max(parameters.lower().length, parameters.upper().length)));
        double[] lower = readBounds("lower", parameters.lower(), dimension);
        double[] upper = readBounds("upper", parameters.upper(), dimension);
        for (int i = 0; i < dimension; i++) {
            if (lower[i] > upper[i]) {
                throw BadInput.at(
                        "lower",
                        "the box is empty, because coordinate " + (i + 1) + " has lower " + lower[i] + " above upper "
                                + upper[i] + "; swap or widen them");
            }
        }
        Optional<Double> sum = parameters.sum();
        return sum.isPresent() ? BudgetDomain.of(lower, upper, sum.get()) : new BoxDomain(lower, upper);
    }

    private static double[] readBounds(String parameter, double[] values, int dimension) {
        if (!Vectors.allFinite(values)) {
            throw BadInput.at(parameter, "every bound must be finite; for no bounds, use the domain free");
        }
        return Vectors.broadcast(parameter, values, dimension, "coordinates");
    }
}
