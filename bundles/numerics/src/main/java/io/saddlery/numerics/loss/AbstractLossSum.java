package io.saddlery.numerics.loss;

import io.saddlery.api.Key;
import io.saddlery.api.domain.Domain;
import io.saddlery.api.game.Loss;
import io.saddlery.api.game.LossSum;
import io.saddlery.api.theory.Property;

/** Base class for a {@link LossSum} that is its own {@link #total()}. */
public abstract class AbstractLossSum implements LossSum, Loss {
    /** Offered by a loss that is not compact, but whose value costs much less than one payoff for each opponent action. */
    public static final Key<Property> AGGREGATED = Key.of(Property.class, "a loss that aggregates its terms");

    private final Domain domain;
    private final boolean convex;

    /**
     * @param domain the domain of the player whose losses are summed
     * @param convex whether every sum is proven convex
     */
    protected AbstractLossSum(Domain domain, boolean convex) {
        this.domain = domain;
        this.convex = convex;
    }

    @Override
    public final Loss total() {
        return this;
    }

    @Override
    public final Domain domain() {
        return domain;
    }

    @Override
    public boolean isConvex() {
        return convex;
    }
}
