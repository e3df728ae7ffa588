package io.saddlery.numerics;

import io.saddlery.api.Capabilities;
import io.saddlery.api.Key;
import io.saddlery.api.domain.LinearOracle;

/**
 * A linear oracle for learners, whose steps are not certificates. A domain offers one if verifying the optimum of an
 * iterative method is a large part of the cost of {@link LinearOracle#KEY}. Its result is always feasible, and is
 * optimal unless the iteration converged to a wrong point. No reported bound may depend on it.
 */
public final class UncertifiedOracle {
    public static final Key<LinearOracle> KEY = Key.of(LinearOracle.class, "a linear oracle without verification");

    private UncertifiedOracle() {}

    /** Returns the uncertified oracle of {@code domain} if it has one, and otherwise its exact linear oracle. */
    public static LinearOracle requireOrExact(Capabilities domain) {
        return domain.find(KEY).orElseGet(() -> domain.require(LinearOracle.KEY));
    }
}
