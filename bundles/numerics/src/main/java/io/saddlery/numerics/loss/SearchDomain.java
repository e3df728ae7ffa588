package io.saddlery.numerics.loss;

import io.saddlery.api.Capabilities;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import io.saddlery.api.domain.Projection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The feasible set of a {@link LocalSearch}. It is as thread-safe as its oracles.
 *
 * @param diameter the set's diameter, which may be infinite
 * @param linearOracle used only if {@code projection} is null
 */
public record SearchDomain(
        int dimension,
        double diameter,
        @Nullable Projection projection,
        @Nullable LinearOracle linearOracle) {
    /** Returns the feasible set of a domain, given its capabilities. */
    public static SearchDomain of(Capabilities capabilities) {
        Domain domain = capabilities.require(Domain.KEY);
        Projection projection = capabilities.find(Projection.KEY).orElse(null);
        LinearOracle oracle =
                projection == null ? capabilities.find(LinearOracle.KEY).orElse(null) : null;
        return new SearchDomain(domain.dimension(), domain.diameter(), projection, oracle);
    }

    /** Returns the whole space of {@code dimension} coordinates. */
    public static SearchDomain unconstrained(int dimension) {
        return new SearchDomain(dimension, Double.POSITIVE_INFINITY, _ -> {}, null);
    }

    public boolean isBounded() {
        return Double.isFinite(diameter);
    }

    /** Returns whether there is an oracle for {@link #computeStep}. */
    public boolean isSearchable() {
        return projection != null || linearOracle != null;
    }

    /** Returns the diameter, or 1 if the set is unbounded. */
    public double getLengthScale() {
        return isBounded() ? diameter : 1;
    }

    /** Writes the projection of {@code from - stepSize * gradient} or, without a projection, the Frank-Wolfe vertex. */
    public void computeStep(double[] from, double[] gradient, double stepSize, double[] out) {
        if (projection == null) {
            Objects.requireNonNull(linearOracle).minimise(gradient, out);
            return;
        }
        for (int i = 0; i < out.length; i++) {
            out[i] = from[i] - stepSize * gradient[i];
        }
        projection.project(out);
    }
}
