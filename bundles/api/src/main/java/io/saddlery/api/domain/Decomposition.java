package io.saddlery.api.domain;

import io.saddlery.api.Key;
import java.util.List;

/** Writes a point of a combinatorial domain as a distribution over pure strategies. */
@FunctionalInterface
public interface Decomposition {
    /** Offered by a {@link Domain}. */
    Key<Decomposition> KEY = Key.of(Decomposition.class, "a decomposition into pure strategies");

    /**
     * Decomposes a point. It may allocate.
     *
     * @param point a point of the domain; read-only
     * @return a short list of pure strategies whose mean is the point, in descending order of probability
     */
    List<PureStrategy> decompose(double[] point);

    /**
     * One term of a decomposition.
     *
     * @param label its description for the user, such as the nodes of a path
     * @param probability its weight
     * @param vertex its coordinates
     */
    record PureStrategy(String label, double probability, double[] vertex) {}
}
