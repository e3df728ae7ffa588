package io.saddlery.api.game;

import io.saddlery.api.Offers;

/**
 * A game that is its own {@link Payoff}. Threads share it, so {@code value} and {@code gradient} must not write to
 * fields.
 */
public interface ZeroSumGame extends Game, Payoff {
    /** Offers the payoff. A method that overrides this one calls it too. */
    @Override
    default void offer(Offers offers) {
        offers.share(Payoff.KEY, this);
    }
}
