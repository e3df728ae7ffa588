package io.saddlery.api.domain;

import io.saddlery.api.CapabilityProvider;
import io.saddlery.api.Key;
import java.util.List;

/** A strategy set. It is immutable and thread-safe. */
public interface Domain extends CapabilityProvider {
    /** Every domain offers itself under this key. */
    Key<Domain> KEY = Key.of(Domain.class, "a domain");

    /** {@return the kind of set, for messages, such as "simplex"} */
    String name();

    /** {@return the number of coordinates of a point} */
    int dimension();

    /** {@return the Euclidean diameter or an upper bound on it; infinite if the set is unbounded} */
    double diameter();

    /** {@return the default first play, in a new array: the point of the domain that is nearest to the origin} */
    double[] start();

    /**
     * Measures how far a point lies outside the domain. Every play is checked with this method, so it must not
     * allocate, and it may test only necessary conditions if the full test is expensive.
     *
     * @param point any finite point; read-only
     * @return 0 inside the domain; otherwise a positive number on the scale of the distance to it
     */
    double violation(double[] point);

    /** {@return the name of each coordinate, or an empty list} */
    default List<String> labels() {
        return List.of();
    }
}
