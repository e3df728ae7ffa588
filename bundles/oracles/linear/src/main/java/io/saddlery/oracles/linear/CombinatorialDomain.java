package io.saddlery.oracles.linear;

import io.saddlery.api.Offers;
import io.saddlery.api.domain.Decomposition;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.domain.LinearOracle;
import java.util.Optional;

/** The convex hull of a set of pure strategies that is too large to list. All coordinates are non-negative. */
interface CombinatorialDomain extends Domain {
    /** Creates a linear oracle, which is not thread-safe. */
    LinearOracle createOracle();

    /** Returns the label of a vertex. */
    String formatVertex(double[] vertex);

    /** The upper bound of each coordinate if the set is defined by bounds and equations only, and otherwise empty. */
    Optional<double[]> findUpperBounds();

    @Override
    default void offer(Offers offers) {
        offers.supply(LinearOracle.KEY, this::createOracle);
        offers.supply(Decomposition.KEY, () -> new VertexDecomposition(this));
    }
}
